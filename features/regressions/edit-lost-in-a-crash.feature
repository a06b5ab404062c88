@needs-placement.durable
Feature: A crash that loses a player's act, which no save has followed

  Background:
    Given a flat world
    And the physics is held still
    And the view distance is 1 chunk
    And Ada is a creative operator at 0,64,0
    And the block at -2,64,2 is 'chest{Items:[{Count:5b,Slot:0b,id:"minecraft:diamond"}]}'
    And the structure "demo:hut" holds:
      | at             | block  |
      | 0,0,0 to 3,2,3 | bricks |
    And the world is saved

  Scenario Outline: A placement recovers, though <block> that was mined meanwhile is back
    When Ada starts placing "demo:hut" at 6,64,6
    And Ada's client claims to have mined <pos>
    And a power loss drops unsynced chunks
    And 10 ticks pass
    And the server meets a power loss between two disk operations
    And the interrupted work is taken up again
    Then the interrupted work should recover

    Examples:
      | block       | pos     |
      | the ground  | -1,63,1 |
      | a container | -2,64,2 |

  @needs-protection
  Scenario: A placement recovers, though the ground that a mod's tool cleared is back
    When Ada's hammer clears the 3x3 around 0,63,3 asking the engine first
    And 1 tick passes
    And 1 tick passes
    And a power loss drops unsynced chunks
    And write 1 of "**/jobs/**" meets a power loss
    And Ada places "demo:hut" at 6,64,6
    And the interrupted work is taken up again
    Then the interrupted work should recover

  Scenario: An undo need not bring back what was mined while the job ran
    When Ada's client claims to have mined -1,63,1
    And write 1 of "**/jobs/**" meets a kill
    And Ada places "demo:hut" at 6,64,6
    And the interrupted work is taken up again
    Then the interrupted work should recover
