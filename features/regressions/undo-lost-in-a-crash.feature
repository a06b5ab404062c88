@needs-placement.durable @needs-placement.pause @needs-placement.budget
Feature: A crash that loses the request to undo a job, which then runs on into new chunks

  Scenario: Those chunks are as generated once it is undone, though no unbroken run has them
    Given a flat world
    And the physics is held still
    And the view distance is 1 chunk
    And jobs write 64 blocks a tick
    And Ada is a creative operator at 0,64,0
    And the structure "demo:road" holds:
      | at               | block  |
      | 0,0,0 to 199,0,3 | bricks |
    And the world is saved
    When Ada starts placing "demo:road" at 4,64,4
    And the job reaches 64 cells
    And the server is killed and restarts
    And disk operation 1 from now meets a power loss
    And Ada undoes the job
    And the interrupted work is taken up again
    Then the interrupted work should recover
    And a fault should have struck
