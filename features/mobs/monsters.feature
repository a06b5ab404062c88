Feature: Monsters and golems
  What they do to blocks, on a server with no engine.

  Background:
    Given a flat world
    And the server runs no engine

  Rule: Endermen carry blocks about

    Scenario Outline: An Enderman takes only what it can hold, with griefing on
      Given the game rule "mobGriefing" is <griefing>
      And the block at 4,64,20 is "<block>"
      When an Enderman at 2,64,20 picks up the block at 4,64,20
      Then the block at 4,64,20 should be "<left>"
      And there should be <count> "enderman" entities holding "<block>"

      Examples:
        | block       | griefing | left        | count |
        | grass_block | true     | air         | 1     |
        | grass_block | false    | grass_block | 0     |
        | oak_planks  | true     | oak_planks  | 0     |

    Scenario: An Enderman cannot take what it cannot see
      Given the block at 4,64,20 is "grass_block"
      And the block at 3,64,20 is "glass"
      When an Enderman at 2,64,20 picks up the block at 4,64,20
      Then the block at 4,64,20 should be "grass_block"

    Scenario Outline: An Enderman puts a block down on a full cube, but not on bedrock
      Given the block at 4,63,20 is "<floor>"
      When an Enderman at 3,64,20 puts down "pumpkin" at 4,64,20
      Then the block at 4,64,20 should be "<result>"

      Examples:
        | floor      | result  |
        | stone      | pumpkin |
        | bedrock    | air     |
        | stone_slab | air     |

    # With another seed, it may have put the block back.
    @seed-1
    Scenario: An Enderman takes a block by itself
      Given the blocks from 14,64,14 to 18,66,18 are "clay"
      And the blocks from 16,64,16 to 16,66,16 are "air"
      And an "enderman" at 16,64,16
      When 1000 ticks pass
      Then at least 4 blocks from 14,64,14 to 18,66,18 should be "air"

  Rule: Creepers explode

    Scenario Outline: With griefing off the blast hurts and breaks nothing
      Given the game rule "mobGriefing" is <griefing>
      And the block at 1,64,20 is "dirt"
      And a docile "iron_golem" at -2,64,20
      When a creeper at 0,64,20 explodes
      Then the block at 1,64,20 should be "<left>"
      And there should be 1 hurt "iron_golem" entity

      Examples:
        | griefing | left |
        | true     | air  |
        | false    | dirt |

    Scenario: A charged creeper reaches twice as far
      Given a charged "creeper" at 0,64,20
      And a docile "iron_golem" at 11,64,20
      When a creeper at 0,64,20 explodes
      Then there should be 1 hurt "iron_golem" entity

    Scenario Outline: A creeper goes off beside a player who can be hurt
      Given Bo is a <player> at 2,64,20
      And a "creeper" at 0,64,20
      When 35 ticks pass
      Then there should be <count> "creeper" entities

      Examples:
        | player          | count |
        | survival player | 0     |
        | creative player | 1     |

  Rule: Ravagers break leaves and crops

    Scenario Outline: A ravager that walks into <block> breaks it only with griefing on (<griefing>)
      Given the game rule "mobGriefing" is <griefing>
      And the block at 4,63,20 is "farmland"
      And the block at 4,64,20 is "<block>"
      When a "ravager" at 0,64,20 moves to 8,64,20
      Then the block at 4,64,20 should be "<left>"

      Examples:
        | block                       | griefing | left       |
        | oak_leaves[persistent=true] | true     | air        |
        | oak_leaves[persistent=true] | false    | oak_leaves |
        | wheat                       | true     | air        |
        | wheat                       | false    | wheat      |

  Rule: Withers break out, explode and leave roses

    Scenario: A hurt wither breaks three by four by three blocks, but no bedrock
      Given the blocks from 0,64,18 to 4,68,22 are "obsidian"
      And the block at 1,64,20 is "bedrock"
      When a "wither" at 2,64,20 is hurt
      Then exactly 35 blocks from 0,64,18 to 4,68,22 should be "air"
      And exactly 35 blocks from 1,64,19 to 3,67,21 should be "air"

    Scenario Outline: A wither is born in a blast
      Given the game rule "mobGriefing" is <griefing>
      And the block at 4,66,20 is "dirt"
      When a wither at 0,64,20 is born
      Then the block at 4,66,20 should be "<left>"

      Examples:
        | griefing | left |
        | true     | air  |
        | false    | dirt |

    Scenario Outline: A wither's victim leaves a rose, planted or dropped
      Given the game rule "mobGriefing" is <griefing>
      And the block at 4,63,20 is "dirt"
      When a wither at 0,64,20 kills a "pig" at 4,64,20
      Then the block at 4,64,20 should be "<left>"
      And the world should hold <count> "wither_rose" items

      Examples:
        | griefing | left        | count |
        | true     | wither_rose | 0     |
        | false    | air         | 1     |

    Scenario: A wither shoots at the living
      Given a "wither" at 0,64,20
      And a docile "pig" at 8,64,20
      When 1000 ticks pass
      Then there should be 0 "pig" entities

  Rule: Silverfish hide in stone and call each other out

    Scenario Outline: A silverfish infests a host
      Given the game rule "mobGriefing" is <griefing>
      And the block at 4,64,20 is "<block>"
      When a silverfish at 3,64,20 burrows east
      Then the block at 4,64,20 should be "<left>"
      And there should be <count> "silverfish" entities

      Examples:
        | block             | griefing | left                       | count |
        | deepslate[axis=x] | true     | infested_deepslate[axis=x] | 0     |
        | stone_bricks      | false    | stone_bricks               | 1     |
        | bricks            | true     | bricks                     | 1     |

    Scenario: An idle silverfish hides by itself
      Given a "silverfish" at 8,64,8
      When 2000 ticks pass
      Then exactly 1 block from -16,63,-16 to 31,63,31 should be "infested_stone"

    Scenario Outline: A call changes the block even with griefing off
      Given the game rule "mobGriefing" is <griefing>
      And the block at 10,69,30 is "infested_cobblestone"
      When a "silverfish" at 0,64,20 is hurt
      Then the block at 10,69,30 should be "<left>"
      And there should be <count> "silverfish" entities

      Examples:
        | griefing | left        | count |
        | true     | air         | 2     |
        | false    | cobblestone | 1     |

  Rule: Snow golems leave a trail

    Scenario Outline: A snow golem leaves <count> blocks of snow, with griefing <griefing>
      Given the game rule "mobGriefing" is <griefing>
      When a "snow_golem" at 0,64,20 moves to 4,64,20
      Then exactly <count> blocks from -1,64,19 to 5,64,21 should be "snow"

      Examples:
        | griefing | count |
        | true     | 5     |
        | false    | 0     |

    Scenario: A burning mob melts powder snow
      Given the block at 4,64,20 is "powder_snow"
      And a burning "zombie" at 4,64,20
      When 2 ticks pass
      Then the block at 4,64,20 should be "air"

  Rule: Mobs use doors and plates

    Scenario Outline: A zombie breaks a wooden door only on Hard
      Given the game rule "difficulty" is <difficulty>
      And the game rule "mobGriefing" is <griefing>
      And the block at 4,64,20 is "oak_door[facing=east,half=lower]"
      And the block at 4,65,20 is "oak_door[facing=east,half=upper]"
      When a "zombie" at 2,64,20 moves to 6,64,20
      Then the blocks from 4,64,20 to 4,65,20 should be "<left>"

      Examples:
        | difficulty | griefing | left     |
        | 3          | true     | air      |
        | 3          | false    | oak_door |
        | 2          | true     | oak_door |

    Scenario: A villager opens a door and shuts it again
      Given the block at 4,64,20 is "oak_door[facing=east,half=lower]"
      And the block at 4,65,20 is "oak_door[facing=east,half=upper]"
      When a "villager" at 2,64,20 moves to 8,64,20
      Then there should be exactly 1 "villager" entity from 8,64,20 to 8,64,20
      And the blocks from 4,64,20 to 4,65,20 should be "oak_door[open=false]"

    Scenario: A plate is down while a mob stands on it
      Given the block at 4,64,20 is "stone_pressure_plate"
      When a "pig" at 2,64,20 moves to 4,64,20
      And 50 ticks pass
      Then the block at 4,64,20 should be "stone_pressure_plate[powered=true]"
      When a "pig" at 4,64,20 moves to 10,64,20
      Then the block at 4,64,20 should be "stone_pressure_plate[powered=false]"
