Feature: Pasting a schematic

  Background:
    Given a flat world
    And Ada is a creative operator at 0,64,-4
    And the structure "porch" holds:
      | at             | block                    |
      | 0,0,0 to 2,0,1 | oak_planks               |
      | 2,1,0          | oak_stairs[facing=north] |

  Scenario: A rotated paste rotates its stairs too
    When Ada places "porch" at 0,64,0 turned 90 degrees
    Then the block at 0,65,2 should be "oak_stairs[facing=east]"

  Scenario: An undo brings a chest back with all that it held
    Given the block at 1,64,1 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
    And Ada places "porch" at 0,64,0
    When Ada undoes the job
    And the job finishes
    Then the block at 1,64,1 should be "chest"
    And the world should hold 5 "diamond" items

  Scenario: An undo finds an entity whose chunk holds none of the blocks, and has unloaded
    Given the structure "porch" has an "armor_stand" at 3,0,0 with the data "{NoGravity:1b}"
    And Ada places "porch" at 1005,64,0
    And the chunks that steps touched are let go
    And 20 ticks pass
    When Ada undoes the job
    And the job finishes
    Then there should be exactly 0 "armor_stand" entities from 1008,64,0 to 1008,64,0
