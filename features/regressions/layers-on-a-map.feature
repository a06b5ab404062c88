Feature: Another mod may decorate what a map generates

  Scenario: The layers mod lays snow on a generated stone
    Given the layers mod is installed
    And the installed map holds:
      | at           | block |
      | 216,130,-200 | stone |
    Then the block at 216,130,-200 should be "stone"
    And the block at 216,131,-200 should be "snow"
