Feature: An entity in the last block of the world, whose middle is past 30,000,000

  Scenario: It can be summoned there
    Given a "pig" at 30000000,64,30000000 with the data "{Saddle:1b}"
    Then the "pig" at 30000000,64,30000000 should have the data "{Saddle:1b}"

  @needs-placement.entities
  Scenario: It can be placed there with its structure
    Given Ada is a creative operator at 29999990,64,0
    And the structure "demo:pen" holds:
      | at    | block  |
      | 0,0,0 | bricks |
    And the structure "demo:pen" has a "pig" at 0,1,0 with the data "{Saddle:1b}"
    When Ada places "demo:pen" at 30000000,64,0
    Then the "pig" at 30000000,65,0 should have the data "{Saddle:1b}"
