@needs-editor
Feature: Undoing a placement

  Background:
    Given the option "atelier.blocksPerTick" is 64
    And Ada is a creative operator at 90,64,90
    And the bundle "demo:block" holds:
      | at             | block  |
      | 0,0,0 to 7,3,3 | bricks |

  @REC-6
  Rule: Undo gives each cell its exact earlier state and data

    Scenario: States and block entities come back, also after a restart
      Given the block at 100,64,100 is "oak_stairs[facing=west,half=top]"
      And the block at 102,64,100 is 'chest[facing=east]{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
      And the blocks are remembered as "before"
      When Ada places "demo:block" at 100,64,100
      And the server stops and restarts
      And Ada undoes the job
      And the job finishes
      Then the job should be undone
      And the blocks should match "before"

    @needs-atelier @catches-undo-resets-runtime
    Scenario Outline: The runtime state of a <block> is not reset
      Given the block at 100,64,100 is "isekaiexpansion:<block>{<state>}"
      When Ada places "demo:block" at 100,64,100
      And Ada undoes the job
      And the job finishes
      Then the block at 100,64,100 should be "isekaiexpansion:<block>{<state>}"

      Examples:
        | block                     | state             |
        | dungeon_loot              | Opened:1b         |
        | dungeon_gateway           | Portal:7          |
        | dungeon_unlock_controller | Active:1b,Index:2 |

  @REC-7
  Rule: Undo also overwrites what was changed by hand in the job's cells

    Scenario: Gold is put inside the build and beside it
      Given Ada places "demo:block" at 100,64,100
      And the blocks from 107,64,100 to 108,64,100 are "gold_block"
      When Ada undoes the job
      And the job finishes
      Then the block at 107,64,100 should be "air"
      But the block at 108,64,100 should be "gold_block"

  @REC-8
  Rule: Neither resume nor undo touches entities, or cells that the bundle leaves out

    Scenario: A gap in the bundle is filled by hand, and a pig arrives
      Given the bundle "demo:posts" holds:
        | at    | block  |
        | 0,0,0 | bricks |
        | 8,0,0 | bricks |
      And Ada starts placing "demo:posts" at 100,64,100
      And Ada pauses the job
      And the block at 104,64,100 is "gold_block"
      And a "pig" at 102,64,100
      When Ada resumes the job
      And the job finishes
      And Ada undoes the job
      And the job finishes
      Then the block at 104,64,100 should be "gold_block"
      And there should be 1 "pig" entities

  @SAFE-6 @hardened
  Rule: Undo restores what a cell held at the moment when the job overwrote it

    Background:
      Given the block at 107,67,103 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
      And the block at 110,64,103 is 'chest{Items:[]}'
      And Ada starts placing "demo:block" at 100,64,100
      And the job reaches 64 cells

    @catches-image-never-amended
    Scenario Outline: Diamonds are moved <way> a chest that the job has yet to reach
      Given the block at 107,67,103 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:<inside>b}]}'
      And the block at 110,64,103 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:<outside>b}]}'
      When the job finishes
      And the server loses power and restarts
      And Ada undoes the job
      And the job finishes
      Then the block at 107,67,103 should be 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:<inside>b}]}'

      Examples:
        | way    | inside | outside |
        | out of | 2      | 3       |
        | into   | 9      | 1       |

    @sweep
    Scenario: Diamonds that are moved out during a placement are not doubled by its undo
      Given the block at 107,67,103 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:2b}]}'
      And the block at 110,64,103 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:3b}]}'
      When the job finishes
      And Ada undoes the job
      And the job finishes
      Then the world should hold 5 "diamond" items

    Scenario: An undo leaves alone a cell that the job never reached
      Given Ada pauses the job
      And the block at 107,67,103 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:2b}]}'
      When Ada undoes the job
      And the job finishes
      Then the world should hold 2 "diamond" items

  @SAFE-7 @hardened
  Rule: Jobs that overlap are kept in order

    @catches-jobs-overlap
    Scenario: A job that overlaps a paused one is refused, and one beside it is not
      Given Ada starts placing "demo:block" at 100,64,100
      And Ada pauses the job
      When Ada places "demo:block" at 107,64,100
      Then it should be refused with "overlaps"
      When Ada places "demo:block" at 108,64,100
      Then job 2 should be complete

    Scenario: A job that a restart paused is in the way too
      Given Ada starts placing "demo:block" at 100,64,100
      When the server is killed and restarts
      And Ada places "demo:block" at 107,64,100
      Then it should be refused with "overlaps"

    Scenario: A job is undone only once
      Given Ada places "demo:block" at 100,64,100
      And Ada undoes the job
      And the job finishes
      And the block at 100,64,100 is "gold_block"
      When Ada undoes the job
      Then it should be refused with "already undone"
      And the block at 100,64,100 should be "gold_block"

    Scenario: A job under a later one waits for that to be undone, also after a restart
      Given the blocks are remembered as "before"
      And Ada places "demo:block" at 100,64,100
      And Ada places "demo:block" at 107,64,100
      When the server stops and restarts
      And Ada undoes job 1
      Then it should be refused with "later job"
      When Ada undoes job 2
      And the job finishes
      And Ada undoes job 1
      And the job finishes
      Then the blocks should match "before"

    Scenario: A later job beside it is not in the way
      Given Ada places "demo:block" at 100,64,100
      And Ada places "demo:block" at 108,64,100
      When Ada undoes job 1
      And the job finishes
      Then job 1 should be undone
      And job 2 should be complete

  @LIM-2 @limit
  Rule: Undo does not chase what has left the job's cells

    @field
    Scenario: Sand falls out of the build, and stays where it fell
      Given the bundle "demo:ledge" holds:
        | at             | block |
        | 0,6,0 to 1,6,0 | sand  |
      When Ada places "demo:ledge" at 100,64,100
      And 100 ticks pass
      And Ada undoes the job
      And the job finishes
      Then the blocks from 100,70,100 to 101,70,100 should be "air"
      But the blocks from 100,64,100 to 101,64,100 should be "sand"

    Scenario: Water that has flowed out is left to dry up by itself
      Given the bundle "demo:spring" holds:
        | at    | block |
        | 0,0,0 | water |
      And Ada places "demo:spring" at 100,64,100
      And 40 ticks pass
      And the physics is held still
      When Ada undoes the job
      And the job finishes
      Then the block at 100,64,100 should be "air"
      But the block at 101,64,100 should be "water"
