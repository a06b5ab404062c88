@needs-editor
Feature: Placing a bundle
  A first pass writes the stored cells with no updates. A second lets them fit their neighbours.

  Background:
    Given a flat world
    And Ada is a creative operator at 90,64,90

  @PLC-1
  Rule: The origin is the editor's position plus its offset

    Scenario: An offset along all three axes
      Given the bundle "demo:marker" holds:
        | at    | block      |
        | 0,0,0 | gold_block |
      And an editor at 90,64,92
      And Ada sets the editor's offset to -100,3,8
      When Ada inspects "demo:marker" in the editor
      And Ada presses place in the editor
      Then the block at -10,67,100 should be "gold_block"

  @PLC-2
  Rule: Unturned, a cell lands at the origin plus its piece's corner plus its place in the piece

    Scenario: Pieces of one size leave different cells alone
      Given the bundle "demo:posts" holds:
        | at                | block        |
        | 0,0,0 to 31,0,0   | bricks       |
        | 33,0,0            | gold_block   |
        | 70,0,0            | iron_block   |
        | 96,0,0 to 127,0,0 | copper_block |
      When Ada places "demo:posts" at 100,64,100
      Then the block at 133,64,100 should be "gold_block"
      And the block at 170,64,100 should be "iron_block"
      And the block at 165,64,100 should be "air"
      And the block at 227,64,100 should be "copper_block"

    Scenario: Three pieces, one of them on the negative side of the origin
      Given the bundle "demo:posts" holds:
        | at       | block         |
        | -3,-1,-2 | iron_block    |
        | 33,2,1   | gold_block    |
        | 5,0,40   | diamond_block |
      When Ada places "demo:posts" at -21,70,-7
      Then the block at -24,69,-9 should be "iron_block"
      And the block at 12,72,-6 should be "gold_block"
      And the block at -16,70,33 should be "diamond_block"

  @PLC-3
  Rule: Stored air clears what was there

    @catches-air-skipped
    Scenario: A cellar is placed into rock
      Given the bundle "demo:cellar" holds:
        | at             | block |
        | 0,0,0 to 2,1,2 | air   |
      When Ada places "demo:cellar" at 100,60,100
      Then the blocks from 100,60,100 to 102,61,102 should be "air"

  @PLC-4
  Rule: Where a bundle has no cell, or a structure void, the world stays as it was

    @catches-void-clears
    Scenario: A row with a gap and a void is placed into rock
      Given the bundle "demo:row" holds:
        | at    | block          |
        | 0,0,0 | bricks         |
        | 2,0,0 | structure_void |
        | 3,0,0 | bricks         |
      When Ada places "demo:row" at 100,60,100
      Then the blocks from 101,60,100 to 102,60,100 should be "stone"
      And the block at 103,60,100 should be "bricks"
      And the job should show 3 of 3 cells

  @PLC-5
  Rule: A job asks for only a few chunks at a time

    Background:
      Given the bundle "demo:road" holds:
        | at                | block     |
        | 0,0,0 to 1023,0,9 | dirt_path |
      And the loaded chunks are counted from now on

    Scenario: A road across 130 chunks, far from any player, is placed and undone
      When Ada places "demo:road" at 2008,64,2008
      Then the job should be complete
      When Ada undoes the job
      And the job finishes
      Then from 1 to 16 more chunks should have been loaded at once

    Scenario: The same stretch is captured
      When Ada captures 2008,64,2008 to 3031,64,2017 as "demo:verge"
      Then the job should be complete
      And from 1 to 16 more chunks should have been loaded at once

  @PLC-6 @needs-atelier
  Rule: What a piece will overwrite is saved before any of it changes

    Background:
      Given the bundle "demo:wall" holds:
        | at              | block  |
        | 0,0,0 to 39,0,0 | bricks |

    Scenario: The second piece's before-image cannot be saved
      Given write 1 of "**/before-1*" meets an error
      When Ada places "demo:wall" at 100,63,100
      Then the job should be failed
      And the blocks from 100,63,100 to 131,63,100 should be "bricks"
      And the blocks from 132,63,100 to 139,63,100 should be "stone"

    Scenario: A before-image carries a checksum
      Given Ada places "demo:wall" at 100,63,100
      And the file "**/before-1.bin" has a bit flipped
      When Ada undoes the job
      Then it should be refused with "before-1.bin: the file fails its checksum"

    Scenario Outline: So does the record that says which before-images there are
      Given Ada places "demo:wall" at 100,63,100
      And <damage>
      And the server is killed and restarts
      When Ada runs "/ise dev atelier status"
      Then the reply should say "job.json: <reason>"
      And the job should be failed
      When Ada places "demo:wall" at 100,63,110
      Then job 2 should be complete

      Examples:
        | damage                                                   | reason                      |
        | the file "**/job.json" is lost                           | the file is missing         |
        | the job's record is edited to have "job.imaged" set to 1 | the file fails its checksum |

  @PLC-7
  Rule: Once every piece is in, the placed blocks fit their neighbours and fluids start to move
    Our decision: only cells of the bundle change, so that an undo leaves no trace. A block that
    has no support is taken out, and drops nothing.

    @field @catches-second-pass-skipped
    Scenario: Two fences meet across a seam between pieces
      Given the bundle "demo:fence" holds:
        | at               | block     |
        | 0,0,0            | stone     |
        | 31,0,0 to 32,0,0 | oak_fence |
      When Ada places "demo:fence" at 80,64,100
      Then the block at 111,64,100 should be "oak_fence[east=true,west=false]"
      And the block at 112,64,100 should be "oak_fence[east=false,west=true]"
      And Ada should see what the server has

    Scenario: A fence is placed beside one that was there
      Given the block at 101,64,100 is "oak_fence"
      And the bundle "demo:post" holds:
        | at    | block     |
        | 0,0,0 | oak_fence |
      When Ada places "demo:post" at 100,64,100
      Then the block at 100,64,100 should be "oak_fence[east=true]"
      And the block at 101,64,100 should be "oak_fence[west=false]"

    Scenario: A chest that changes shape keeps its items
      Given the bundle "demo:half" holds:
        | at    | block                                                             |
        | 0,0,0 | chest[type=left]{Items:[{Slot:0b,id:"minecraft:apple",Count:2b}]} |
      When Ada places "demo:half" at 100,64,100
      Then the block at 100,64,100 should be "chest[type=single]{Items:[{Count:2b}]}"

    Scenario: A chain of blocks that hang on nothing goes, from one piece into the next
      Given the bundle "demo:loose" holds:
        | at     | block                   |
        | 0,0,0  | stone                   |
        | 31,0,0 | red_bed[facing=east]    |
        | 32,0,0 | wall_torch[facing=west] |
        | 5,3,0  | lantern[hanging=true]   |
        | 5,4,0  | lantern[hanging=true]   |
      When Ada places "demo:loose" at 100,64,100
      Then the blocks from 101,64,100 to 132,68,100 should be "air"
      And there should be 0 "item" entities

    Scenario Outline: What can move does so
      Given the bundle "demo:spill" holds:
        | at    | block   |
        | 0,1,0 | <block> |
      When Ada places "demo:spill" at 100,64,100
      And 40 ticks pass
      Then the block at 100,64,100 should be "<below>"

      Examples:
        | block                       | below |
        | water                       | water |
        | lava                        | lava  |
        | oak_fence[waterlogged=true] | water |
        | sand                        | sand  |

  @PLC-8
  Rule: Placing sets off no redstone

    @catches-placing-updates-neighbours
    Scenario: A piston and TNT lie against a block of redstone
      Given the bundle "demo:trap" holds:
        | at    | block               |
        | 0,0,0 | tnt                 |
        | 1,0,0 | redstone_block      |
        | 2,0,0 | piston[facing=east] |
      When Ada places "demo:trap" at 100,64,100
      And 20 ticks pass
      Then the block at 100,64,100 should be "tnt"
      And the block at 102,64,100 should be "piston[extended=false]"

    Scenario: The same blocks set by hand
      Given the block at 100,64,100 is "tnt"
      When the block at 101,64,100 is "redstone_block"
      Then there should be 1 "tnt" entity

  @PLC-9 @needs-atelier
  Rule: A placed copy starts afresh, but keeps what its author set

    Background:
      Given the bundle "demo:dungeon" holds:
        | at    | block                                                                             |
        | 0,0,0 | isekaiexpansion:dungeon_unlock_controller{Active:1b,Index:2,NextStep:90L,Delay:5} |
        | 1,0,0 | isekaiexpansion:dungeon_unlockable{Unlocking:1b,UnlockStarted:80L,Sound:"creak"}  |
        | 2,0,0 | isekaiexpansion:dungeon_gateway{Portal:"north-7",Theme:"crypt"}                   |
        | 3,0,0 | isekaiexpansion:dungeon_loot{Opened:1b,Table:"rare"}                              |

    @catches-runtime-kept
    Scenario Outline: A dungeon that was captured in mid-play
      When Ada places "demo:dungeon" at 100,64,100
      Then the block at <place> should not be 'isekaiexpansion:<block>{<runtime>}'
      And the block at <place> should be 'isekaiexpansion:<block>{<authored>}'

      Examples:
        | place      | block                     | runtime           | authored      |
        | 100,64,100 | dungeon_unlock_controller | Active:1b         | Delay:5       |
        | 100,64,100 | dungeon_unlock_controller | Index:2           | Delay:5       |
        | 100,64,100 | dungeon_unlock_controller | NextStep:90L      | Delay:5       |
        | 101,64,100 | dungeon_unlockable        | Unlocking:1b      | Sound:"creak" |
        | 101,64,100 | dungeon_unlockable        | UnlockStarted:80L | Sound:"creak" |
        | 102,64,100 | dungeon_gateway           | Portal:"north-7"  | Theme:"crypt" |
        | 103,64,100 | dungeon_loot              | Opened:1b         | Table:"rare"  |

    Scenario: The reset is switched off
      Given the option "atelier.resetEditorRuntimeOnPlacement" is false
      When Ada places "demo:dungeon" at 100,64,100
      Then the block at 102,64,100 should be 'isekaiexpansion:dungeon_gateway{Portal:"north-7"}'

  @PLC-10
  Rule: Unturned, any other block entity changes only in its position

    Scenario: A beehive that remembers a flower and where it once stood
      Given the bundle "demo:hive" holds:
        | at    | block   |
        | 0,0,0 | beehive |
      And piece 1 of "demo:hive" is rewritten with "{blocks:[{pos:[0,0,0],state:0,nbt:{x:1,y:2,z:3,FlowerPos:{X:4,Y:5,Z:6}}}]}"
      When Ada places "demo:hive" at 100,64,100
      Then the block at 100,64,100 should be 'beehive{id:"minecraft:beehive",x:100,y:64,z:100,FlowerPos:{X:4,Y:5,Z:6}}'

    @needs-atelier
    Scenario: A structure space is not bound to a property
      Given the bundle "demo:plot" holds:
        | at    | block                                                                        |
        | 0,0,0 | isekaiexpansion:structure_space{Property:"",Regions:[{Box:[I;0,0,0,3,2,1]}]} |
      When Ada places "demo:plot" at 100,64,100
      Then the block at 100,64,100 should be 'isekaiexpansion:structure_space{Property:"",Regions:[{Box:[I;0,0,0,3,2,1]}]}'

  @SAFE-5 @hardened
  Rule: Placing, resuming and undoing drop nothing

    @field @catches-containers-spill
    Scenario: A full chest is built over and brought back
      Given the block at 100,64,100 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
      And the bundle "demo:rock" holds:
        | at    | block |
        | 0,0,0 | stone |
      When Ada places "demo:rock" at 100,64,100
      And 20 ticks pass
      Then the world should hold 0 "diamond" items
      When Ada undoes the job
      And the job finishes
      Then the world should hold 5 "diamond" items
      And there should be 0 "item" entities

    @field
    Scenario: A chest and a sign are replaced by others, and come back while a player watches
      Given the block at 100,64,100 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
      And the block at 101,64,100 is 'oak_sign{front_text:{messages:["Inn"]}}'
      And the bundle "demo:shop" holds:
        | at    | block                                                  |
        | 0,0,0 | chest{Items:[{Slot:3b,id:"minecraft:apple",Count:1b}]} |
        | 1,0,0 | oak_sign{front_text:{messages:["Shop"]}}               |
      And the blocks are remembered as "before"
      When Ada places "demo:shop" at 100,64,100
      Then Ada should see what the server has
      When Ada undoes the job
      And the job finishes
      Then the blocks should match "before"
      And Ada should see what the server has

    @field
    Scenario: A torch waits for its wall in the next piece, and is then placed a second time
      Given the option "atelier.blocksPerTick" is 64
      And the bundle "demo:porch" holds:
        | at              | block                   |
        | 0,0,0 to 32,0,1 | stone                   |
        | 31,0,0          | wall_torch[facing=west] |
      And Ada starts placing "demo:porch" at 80,64,100
      And the job reaches 64 cells
      When Ada pauses the job
      And 100 ticks pass
      Then the block at 112,64,100 should be "air"
      When Ada resumes the job
      And the job finishes
      And Ada places "demo:porch" at 80,64,100
      Then the block at 111,64,100 should be "wall_torch"
      And there should be 0 "item" entities

    Scenario: Another mod forbids one write
      Given another mod vetoes every change to "chest" blocks
      And the bundle "demo:rock" holds:
        | at    | block |
        | 0,0,0 | stone |
      And the block at 100,64,100 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
      When Ada places "demo:rock" at 100,64,100
      Then the job should be failed
      And the job should say "refused the write at 100,64,100"
      And the world should hold 5 "diamond" items

  @SAFE-16 @hardened
  Rule: A placement that would cross the top or the bottom of the world is refused whole

    Background:
      Given the bundle "demo:pillar" holds:
        | at             | block  |
        | 0,0,0 to 0,3,0 | bricks |
      And the blocks are remembered as "before"

    @catches-height-unchecked
    Scenario Outline: One cell too far, and then just inside
      When Ada places "demo:pillar" at <outside>
      Then it should be refused with "reaches outside the world"
      And the blocks should match "before"
      When Ada places "demo:pillar" at <inside>
      Then the job should be complete

      Examples:
        | outside     | inside      |
        | 100,317,100 | 100,316,100 |
        | 100,-65,100 | 100,-64,100 |
        | 90,317,90   | 90,316,90   |

    Scenario: The Nether is lower
      Given Ada goes to the Nether
      When Ada places "demo:pillar" at 10,253,10
      Then it should be refused with "reaches outside the world"
