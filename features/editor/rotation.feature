@needs-editor
Feature: Turning a bundle as it is placed

  Background:
    Given a flat world
    And a mod adds the block entity "gears:press[facing=north|east|south|west]"

  @ROT-1
  Rule: A bundle turns clockwise, seen from above, about its origin cell
    Our decision: a quarter turn takes x,z to -z,x, and the origin cell stays where it is.

    Scenario Outline: A chest in the second piece goes round with its contents
      Given Ada is a creative operator at 90,64,90
      And the bundle "demo:arm" holds:
        | at     | block             |
        | 0,0,0  | gold_block        |
        | 33,1,2 | chest{Lock:"key"} |
      When Ada places "demo:arm" at 100,64,100 turned <degrees> degrees
      Then the block at 100,64,100 should be "gold_block"
      And the block at <place> should be 'chest{Lock:"key"}'

      Examples:
        | degrees | place      |
        | 0       | 133,65,102 |
        | 90      | 98,65,133  |
        | 180     | 67,65,98   |
        | 270     | 102,65,67  |

  @ROT-2
  Rule: Every block that has a direction turns with the bundle
    Our decision: that includes the blocks which the game's own rotation gets wrong.

    Background:
      Given Ada is a creative operator at 90,64,90

    Scenario Outline: One block of each kind
      Given the bundle "demo:one" holds:
        | at    | block    |
        | 0,0,0 | <stored> |
      When Ada places "demo:one" at 100,64,100 turned <degrees> degrees
      Then the block at 100,64,100 should be "<placed>"

      Examples:
        | stored                         | degrees | placed                                    |
        | furnace[facing=north]          | 270     | furnace[facing=west]                      |
        | observer[facing=up]            | 90      | observer[facing=up]                       |
        | oak_log[axis=x]                | 90      | oak_log[axis=z]                           |
        | oak_log[axis=x]                | 180     | oak_log[axis=x]                           |
        | oak_sign[rotation=14]          | 90      | oak_sign[rotation=2]                      |
        | red_mushroom_block[east=false] | 90      | red_mushroom_block[south=false,east=true] |
        | jigsaw[orientation=up_north]   | 90      | jigsaw[orientation=up_east]               |
        | decorated_pot[facing=south]    | 180     | decorated_pot[facing=north]               |

    @field
    Scenario: Corner stairs make a quarter turn
      Given the bundle "demo:steps" holds:
        | at    | block                                     |
        | 1,0,0 | oak_stairs[facing=west]                   |
        | 1,0,1 | oak_stairs[facing=north,shape=outer_left] |
      When Ada places "demo:steps" at 100,64,100 turned 90 degrees
      Then the block at 100,64,101 should be "oak_stairs[facing=north]"
      And the block at 99,64,101 should be "oak_stairs[facing=east,shape=outer_left]"

    @field @catches-rails-cross-at-180
    Scenario: Rails make a half turn
      Given the bundle "demo:track" holds:
        | at    | block                      |
        | 0,0,0 | rail[shape=north_south]    |
        | 2,0,0 | rail[shape=ascending_east] |
        | 3,0,0 | stone                      |
        | 4,0,0 | rail[shape=south_east]     |
      When Ada places "demo:track" at 100,64,100 turned 180 degrees
      Then the block at 100,64,100 should be "rail[shape=north_south]"
      And the block at 98,64,100 should be "rail[shape=ascending_west]"
      And the block at 96,64,100 should be "rail[shape=north_west]"
      And there should be 0 "item" entities

    @field @catches-bells-keep-facing
    Scenario: A bell stays on its wall, and a beehive turns
      Given the bundle "demo:belfry" holds:
        | at    | block                                     |
        | 0,1,0 | stone                                     |
        | 0,1,1 | bell[attachment=single_wall,facing=north] |
        | 2,0,0 | beehive[facing=north]                     |
      When Ada places "demo:belfry" at 100,64,100 turned 90 degrees
      Then the block at 99,65,100 should be "bell[attachment=single_wall,facing=east]"
      And the block at 100,64,102 should be "beehive[facing=east]"

  @ROT-3 @needs-atelier
  Rule: Offsets inside a block entity follow the turn

    Background:
      Given Ada is a creative operator at 90,64,90

    @field @catches-adapters-skipped
    Scenario: A gate keeps its target
      Given the bundle "demo:gate" holds:
        | at    | block                                                               |
        | 2,0,0 | isekaiexpansion:dungeon_unlock_controller{Targets:[{X:0,Y:0,Z:-3}]} |
      When Ada places "demo:gate" at 100,64,100 turned 90 degrees
      Then the block at 100,64,102 should be "isekaiexpansion:dungeon_unlock_controller{Targets:[{X:3,Y:0,Z:0}]}"

    Scenario Outline: Other data
      Given the bundle "demo:one" holds:
        | at    | block                           |
        | 0,0,0 | isekaiexpansion:<block><stored> |
      When Ada places "demo:one" at 100,64,100 turned <degrees> degrees
      Then the block at 100,64,100 should be 'isekaiexpansion:<block><placed>'

      Examples:
        | block                     | stored                                    | degrees | placed                                      |
        | structure_space           | {Regions:[{Box:[I;1,0,2,4,5,3],Tag:"a"}]} | 90      | {Regions:[{Box:[I;-3,0,1,-2,5,4],Tag:"a"}]} |
        | structure_space           | {Regions:[{Box:[I;1,0,2,4,5,3]}]}         | 180     | {Regions:[{Box:[I;-4,0,-3,-1,5,-2]}]}       |
        | dungeon_unlock_controller | {Targets:[{X:64,Y:-64,Z:1,Wait:2}]}       | 270     | {Targets:[{X:1,Y:-64,Z:-64,Wait:2}]}        |
        | dungeon_unlock_controller | {Delay:5}                                 | 90      | {Delay:5}                                   |
        | dungeon_gateway           | {Theme:"crypt"}                           | 90      | {Theme:"crypt"}                             |

    Scenario Outline: Data that cannot be trusted is not turned
      Given the bundle "demo:one" holds:
        | at    | block                   |
        | 0,0,0 | isekaiexpansion:<block> |
      When Ada places "demo:one" at 100,64,100 turned 90 degrees
      Then it should be refused with '<reason>'

      Examples:
        | block                                                                         | reason          |
        | dungeon_unlock_controller{Targets:[{X:0,Y:65,Z:0}]}                           | over 64 blocks  |
        | dungeon_unlock_controller{Targets:[{X:1b,Y:0,Z:0}]}                           | "X" should be   |
        | structure_space{Regions:[{Box:[I;0,0,0]}]}                                    | hold 6 numbers  |
        | structure_space{Regions:[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]} | over 16 entries |

  @ROT-4
  Rule: A block state inside a block entity turns too

    Background:
      Given Ada is a creative operator at 90,64,90

    Scenario Outline: What a jigsaw becomes
      Given the bundle "demo:joint" holds:
        | at    | block                          |
        | 0,0,0 | jigsaw{final_state:"<stored>"} |
      When Ada places "demo:joint" at 100,64,100 turned 90 degrees
      Then the block at 100,64,100 should be 'jigsaw{final_state:"<placed>"}'

      Examples:
        | stored                                     | placed                                      |
        | minecraft:oak_stairs[facing=west,half=top] | minecraft:oak_stairs[facing=north,half=top] |
        | minecraft:furnace                          | minecraft:furnace[facing=east]              |
        | minecraft:chest[facing=east]{Lock:a}       | minecraft:chest[facing=south]{Lock:a}       |
        | other:lamp[facing=east]                    | other:lamp[facing=south]                    |
        | minecraft:air                              | minecraft:air                               |
        |                                            |                                             |

    @needs-atelier
    Scenario Outline: What a gate displays
      Given the bundle "demo:gate" holds:
        | at    | block                                      |
        | 0,0,0 | isekaiexpansion:dungeon_unlockable<stored> |
      When Ada places "demo:gate" at 100,64,100 turned 90 degrees
      Then the block at 100,64,100 should be 'isekaiexpansion:dungeon_unlockable<placed>'

      Examples:
        | stored                                                | placed                                                |
        | {DisplayState:{Name:"oak_log",Properties:{axis:"x"}}} | {DisplayState:{Name:"oak_log",Properties:{axis:"z"}}} |
        | {DisplayState:{Name:"furnace"}}                       | {DisplayState:{Properties:{facing:"east"}}}           |
        | {DisplayState:{Name:"stone"}}                         | {DisplayState:{Name:"stone"}}                         |
        | {Sound:"creak"}                                       | {Sound:"creak"}                                       |

  @ROT-5
  Rule: A mod's block entity is turned only if an adapter knows it

    Background:
      Given Ada is a creative operator at 90,64,90
      And the bundle "demo:works" holds:
        | at              | block                          |
        | 0,0,0 to 39,0,0 | bricks                         |
        | 39,1,0          | gears:press{Output:[I;0,0,-3]} |
      And the blocks are remembered as "before"

    @field
    Scenario: An unknown machine lies in the last piece
      When Ada places "demo:works" at 100,64,100 turned 90 degrees
      Then it should be refused with "gears:press has no adapter"
      And the blocks should match "before"

    Scenario: The same bundle, unturned
      When Ada places "demo:works" at 100,64,100
      Then the block at 139,65,100 should be "gears:press{Output:[I;0,0,-3]}"

  @ROT-6
  Rule: A structure block's data is never turned

    Background:
      Given Ada is a creative operator at 90,64,90
      And the bundle "demo:rig" holds:
        | at              | block                               |
        | 0,0,0 to 39,0,0 | bricks                              |
        | 39,1,0          | structure_block{posX:1,mode:"LOAD"} |
      And the blocks are remembered as "before"

    Scenario: It is asked to turn
      When Ada places "demo:rig" at 100,64,100 turned 180 degrees
      Then it should be refused with "structure-block data"
      And the blocks should match "before"

    Scenario: The same bundle, unturned
      When Ada places "demo:rig" at 100,64,100
      Then the block at 139,65,100 should be "structure_block{posX:1}"

  @ROT-7 @needs-atelier
  Rule: A mod makes its block entity turn by registering an adapter

    Scenario: The machine's output follows the turn
      Given a mod registers an adapter that turns the offset "Output" of "gears:press"
      And Ada is a creative operator at 90,64,90
      And the bundle "demo:works" holds:
        | at    | block                          |
        | 2,0,0 | gears:press{Output:[I;0,0,-3]} |
      When Ada places "demo:works" at 100,64,100 turned 90 degrees
      Then the block at 100,64,102 should be "gears:press[facing=east]{Output:[I;3,0,0]}"
