@needs-placement
Feature: Rotating a structure as it is placed

  Background:
    Given a flat world
    And Ada is a creative operator at 90,64,90

  @ROT-1
  Rule: A structure rotates clockwise, seen from above, about its origin
    Our decision: a quarter turn takes x,z to -z,x, and the origin stays where it is.

    Scenario Outline: A far chest goes round by <degrees> degrees with its contents
      Given the structure "demo:arm" holds:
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
  Rule: Every block that has a direction rotates with the structure
    Our decision: that includes the blocks which the game's own rotation gets wrong.

    Scenario Outline: <stored> rotates by <degrees> degrees
      Given the structure "demo:one" holds:
        | at    | block    |
        | 0,0,0 | <stored> |
      When Ada places "demo:one" at 100,64,100 turned <degrees> degrees
      Then the block at 100,64,100 should be "<placed>"

      Examples:
        | stored                              | degrees | placed                                    |
        | furnace[facing=north]               | 270     | furnace[facing=west]                      |
        | observer[facing=up]                 | 90      | observer[facing=up]                       |
        | oak_log[axis=x]                     | 90      | oak_log[axis=z]                           |
        | oak_log[axis=x]                     | 180     | oak_log[axis=x]                           |
        | oak_sign[rotation=14]               | 90      | oak_sign[rotation=2]                      |
        | red_mushroom_block[east=false]      | 90      | red_mushroom_block[south=false,east=true] |
        | jigsaw[orientation=up_north]        | 90      | jigsaw[orientation=up_east]               |
        | furnace                             | 90      | furnace[facing=east]                      |
        | oak_log[axis=y]                     | 90      | oak_log[axis=y]                           |
        | white_banner[rotation=3]            | 180     | white_banner[rotation=11]                 |
        | skeleton_skull[rotation=0]          | 270     | skeleton_skull[rotation=12]               |
        | hopper[facing=down]                 | 90      | hopper[facing=down]                       |
        | hopper[facing=west]                 | 90      | hopper[facing=north]                      |
        | repeater[facing=south,delay=3]      | 90      | repeater[facing=west,delay=3]             |
        | anvil[facing=east]                  | 270     | anvil[facing=north]                       |
        | oak_trapdoor[facing=east,open=true] | 180     | oak_trapdoor[facing=west,open=true]       |
        | lever[face=floor,facing=north]      | 90      | lever[face=floor,facing=east]             |
        | red_glazed_terracotta[facing=west]  | 270     | red_glazed_terracotta[facing=south]       |

    @field
    Scenario Outline: Corner stairs stay a corner at <degrees> degrees
      Given the structure "demo:steps" holds:
        | at    | block                                     |
        | 1,0,0 | oak_stairs[facing=west]                   |
        | 1,0,1 | oak_stairs[facing=north,shape=outer_left] |
      When Ada places "demo:steps" at 100,64,100 turned <degrees> degrees
      Then the block at <straight> should be "oak_stairs[facing=<one>]"
      And the block at <corner> should be "oak_stairs[facing=<other>,shape=outer_left]"

      Examples:
        | degrees | straight   | one   | corner    | other |
        | 90      | 100,64,101 | north | 99,64,101 | east  |
        | 180     | 99,64,100  | east  | 99,64,99  | south |
        | 270     | 100,64,99  | south | 101,64,99 | west  |

    @field @catches-rails-cross-at-180 @catches-misplaces
    Scenario: Rails rotate by 180 degrees
      Given the structure "demo:track" holds:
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
    Scenario: A bell stays on its wall, and a beehive rotates
      Given the structure "demo:belfry" holds:
        | at    | block                                     |
        | 0,1,0 | stone                                     |
        | 0,1,1 | bell[attachment=single_wall,facing=north] |
        | 2,0,0 | beehive[facing=north]                     |
      When Ada places "demo:belfry" at 100,64,100 turned 90 degrees
      Then the block at 99,65,100 should be "bell[attachment=single_wall,facing=east]"
      And the block at 100,64,102 should be "beehive[facing=east]"

  @needs-placement.mirror
  Rule: A mirror negates one axis about the origin, and comes before the rotation

    Scenario Outline: A far chest that is <how> lands at <place>
      Given the structure "demo:arm" holds:
        | at     | block             |
        | 0,0,0  | gold_block        |
        | 33,1,2 | chest{Lock:"key"} |
      When Ada places "demo:arm" at 100,64,100 <how>
      Then the block at 100,64,100 should be "gold_block"
      And the block at <place> should be 'chest{Lock:"key"}'

      Examples:
        | how                              | place     |
        | mirrored in x                    | 67,65,102 |
        | mirrored in z                    | 133,65,98 |
        | mirrored in x turned 90 degrees  | 98,65,67  |
        | mirrored in z turned 270 degrees | 98,65,67  |

    Scenario Outline: <stored> takes a mirror in <axis>
      Given the structure "demo:one" holds:
        | at    | block    |
        | 0,0,0 | <stored> |
      When Ada places "demo:one" at 100,64,100 mirrored in <axis>
      Then the block at 100,64,100 should be "<placed>"

      Examples:
        | stored                       | axis | placed                       |
        | furnace[facing=east]         | x    | furnace[facing=west]         |
        | furnace[facing=east]         | z    | furnace[facing=east]         |
        | oak_sign[rotation=3]         | x    | oak_sign[rotation=13]        |
        | oak_sign[rotation=3]         | z    | oak_sign[rotation=5]         |
        | rail[shape=south_east]       | z    | rail[shape=north_east]       |
        | jigsaw[orientation=up_north] | z    | jigsaw[orientation=up_south] |

    Scenario: A door's hinge changes sides
      Given the structure "demo:door" holds:
        | at    | block                                        |
        | 0,0,0 | oak_door[facing=north,hinge=left,half=lower] |
        | 0,1,0 | oak_door[facing=north,hinge=left,half=upper] |
      When Ada places "demo:door" at 100,64,100 mirrored in x
      Then the blocks from 100,64,100 to 100,65,100 should be "oak_door[facing=north,hinge=right]"
