Feature: A blast's packet lists air too

  Scenario: A client keeps the cave air that the server keeps
    Given a flat world
    And Bo is a creative player at 8,64,8
    And the block at 4,65,4 is "cave_air"
    And 5 ticks pass
    When an explosion of power 2 goes off at 4,66,4
    Then Bo should see what the server has
