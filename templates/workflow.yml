name: atelier-sim
on: [push, pull_request]
permissions:
  contents: read
jobs:
  scenarios:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx atelier-sim run features
      - run: npx atelier-sim fuzz --seed ${{ github.run_id }}000000 --time 60s
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports
          path: reports
