Feature: My first structure

  Background:
    Given a flat world
    And Ada is a creative operator at 90,64,90
    And the bundle "demo:hut" holds:
      | at             | block               |
      | 0,0,0 to 4,0,4 | oak_planks          |
      | 2,1,2          | chest[facing=north] |

  Scenario: A turned hut is placed, and undone after a power cut
    Given a pillar of 3 "gold_block" stands at 98,64,102
    And the blocks are remembered as "before"
    When Ada places "demo:hut" at 100,64,100 turned 90 degrees
    Then the block at 98,65,102 should be "chest[facing=east]"
    When the server loses power and restarts
    And Ada undoes the job
    And the job finishes
    Then the blocks should match "before"
