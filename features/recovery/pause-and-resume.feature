@needs-editor
Feature: Pausing and resuming a placement
  The wall has four pieces of 128 cells, and a job writes 64 cells in a tick.

  Background:
    Given the option "atelier.blocksPerTick" is 64
    And Ada is a creative operator at 90,64,90
    And the bundle "demo:wall" holds:
      | at               | block  |
      | 0,0,0 to 127,3,0 | bricks |
    And the blocks are remembered as "before"

  @REC-1 @needs-atelier
  Rule: Each job keeps its recovery files in a folder of its own, inside the save

    Scenario: Two placements leave two records
      When Ada places "demo:wall" at 100,64,100
      And Ada places "demo:wall" at 100,64,102
      Then the disk should hold 2 files matching "world/isekaiexpansion/atelier/jobs/????????-????-????-????-????????????/job.json"
      And the disk should hold 8 files matching "world/isekaiexpansion/atelier/jobs/*/before-*"

  @REC-2
  Rule: A paused job stands still until it is resumed

    Scenario: A job is paused after its first piece
      Given Ada starts placing "demo:wall" at 100,64,100
      And the job reaches 128 cells
      When Ada pauses the job
      And 200 ticks pass
      Then the job should be paused
      And exactly 128 blocks from 100,64,100 to 227,67,100 should be "bricks"
      When Ada resumes the job
      And the job finishes
      Then the job should be complete
      And the blocks from 100,64,100 to 227,67,100 should be "bricks"

    Scenario: There is nothing to pause or resume once the job is complete
      Given Ada places "demo:wall" at 100,64,100
      When Ada pauses the job
      Then it should be refused
      When Ada resumes the job
      Then it should be refused
      And the job should be complete

  @REC-3
  Rule: An operator reaches only the jobs of their own dimension

    Scenario: A running job cannot be paused from the Nether
      Given Ada starts placing "demo:wall" at 100,64,100
      When Ada goes to the Nether
      And Ada pauses the job
      Then it should be refused with "this dimension"
      When Ada goes to the Overworld
      And Ada pauses the job
      Then the job should be paused

    Scenario Outline: Ada <acts> a paused job only once she is back from the Nether
      Given Ada starts placing "demo:wall" at 100,64,100
      And Ada pauses the job
      When Ada goes to the Nether
      And Ada <acts> the job
      Then it should be refused with "this dimension"
      When Ada goes to the Overworld
      And Ada <acts> the job
      And the job finishes
      Then the job should be <state>

      Examples:
        | acts    | state    |
        | resumes | complete |
        | undoes  | undone   |

  @REC-4
  Rule: A resumed job places the revision that it began with

    Background:
      Given Ada starts placing "demo:wall@v1" at 100,64,100
      And the job reaches 128 cells
      And Ada pauses the job

    Scenario: A newer revision has been inspected and placed meanwhile
      Given the bundle "demo:wall@v2" holds:
        | at    | block |
        | 0,0,0 | glass |
      And Ada places "demo:wall@v2" at 100,64,110
      When Ada resumes job 1
      And the job finishes
      Then the blocks from 100,64,100 to 227,67,100 should be "bricks"

    Scenario: The revision has been changed, so only undo is left
      Given the bundle "demo:wall@v1" holds:
        | at               | block |
        | 0,0,0 to 127,3,0 | glass |
      When Ada resumes the job
      Then it should be refused with "changed"
      When Ada undoes the job
      And the job finishes
      Then the blocks should match "before"

    Scenario Outline: <change>, so only undo is left
      Given <change>
      When Ada resumes the job
      Then it should be refused
      When Ada undoes the job
      And the job finishes
      Then the blocks should match "before"

      Examples:
        | change                                  |
        | the bundle "demo:wall@v1" is deleted |
        | piece 4 of "demo:wall@v1" is deleted |
        | piece 4 of "demo:wall@v1" is altered |

  @REC-5
  Rule: A resumed job never takes its own blocks for the original ones

    @catches-before-image-retaken
    Scenario Outline: The server <stops> in the middle of a piece
      Given Ada starts placing "demo:wall" at 100,64,100
      And the job reaches 192 cells
      And the world is saved
      When the server <stops> and restarts
      And Ada resumes the job
      And the job finishes
      And Ada undoes the job
      And the job finishes
      Then the blocks should match "before"

      Examples:
        | stops       |
        | stops       |
        | is killed   |
        | loses power |

  @REC-9
  Rule: After a restart an unfinished job is paused, and writes nothing until it is asked to

    @catches-restart-resumes-unasked
    Scenario Outline: The server <stops> while a job runs
      Given Ada starts placing "demo:wall" at 100,64,100
      And the job reaches 192 cells
      When the server <stops> and restarts
      And the blocks are remembered as "restarted"
      And 200 ticks pass
      Then the job should be paused
      And the blocks should match "restarted"

      Examples:
        | stops       |
        | stops       |
        | is killed   |
        | loses power |

    @field
    Scenario: A pause and a clean stop do not send a long job back to its start
      Given Ada starts placing "demo:wall" at 100,64,100
      And the job reaches 256 cells
      And Ada pauses the job
      When the server stops and restarts
      And 200 ticks pass
      Then the job should show 256 of 512 cells
      And exactly 256 blocks from 100,64,100 to 227,67,100 should be "bricks"
      When Ada resumes the job
      And the job finishes
      Then the blocks from 100,64,100 to 227,67,100 should be "bricks"
      When Ada undoes the job
      And the job finishes
      Then the blocks should match "before"

    Scenario: A clean stop keeps the progress of a job that was not paused
      Given Ada starts placing "demo:wall" at 100,64,100
      And the job reaches 192 cells
      When the server stops and restarts
      Then the job should show 192 of 512 cells
