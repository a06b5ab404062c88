@needs-atelier
Feature: A capture that is cut short, by a player who may no longer capture

  Scenario: It need not work under a new name, since it would not without the fault
    Given a flat world
    And the view distance is 1 chunk
    And Ada is a creative operator at 0,64,0
    And the block at 3,64,3 is "bricks"
    And the world is saved
    And write 1 of "**/exports/**" meets an error
    When Ada captures 3,64,3 to 4,65,4 as "demo:copy@a"
    And Ada is given permission level 1
    And the interrupted work is taken up again
    Then the interrupted work should recover
    And a fault should have struck
