Feature: The game's own world generation
  With no engine on the server, chunks climb through the statuses of 1.20.1 on shared workers.

  Background:
    Given the server runs no engine

  Rule: A status needs the chunks around to be far enough along

    Scenario: Rings of unfinished chunks surround a full one
      When chunk 0,0 is generated up to full
      Then chunk 1,1 should be at initialize_light
      And chunk -2,0 should be at carvers
      And chunk 3,-3 should be at biomes
      And chunk -11,4 should be at structure_starts
      And chunk 12,0 should be at empty

    Scenario Outline: Unfinished chunks are saved with the others
      Given a tree of radius 3 is generated at -1,64,8
      And chunk -1,0 is generated up to features
      When <saving>
      And the server <stop> and restarts
      Then chunk 0,0 should be at <status>

      Examples:
        | saving             | stop      | status  |
        | 1 tick passes      | is killed | carvers |
        | 0 ticks pass       | is killed | empty   |
        | 0 ticks pass       | stops     | carvers |
        | an autosave begins | is killed | carvers |

  Rule: Features reach into the chunks around

    Scenario: What a tree left in an unfinished chunk is there after a restart
      Given a tree of radius 3 is generated at -1,64,8
      And chunk -1,0 is generated up to features
      When the server stops and restarts
      Then the block at 1,67,8 should be "oak_leaves"

    Scenario: A camp brings a filled chest and an animal
      Given a camp of radius 2 is generated at 15,64,8
      Then the block at 15,64,8 should be 'chest{Items:[{id:"minecraft:bread"}]}'
      And there should be exactly 1 "pig" entity from 17,64,8 to 17,64,8

    Scenario: A ruin slopes the ground up to its floor
      Given a ruin starts at 4,68,4
      Then the block at 23,68,23 should be "cobblestone"
      And the block at 25,66,10 should be "stone"
      And the block at 28,64,10 should be "air"
      And there should be 1 "villager" entity

    Scenario: A feature that throws is logged, and its chunk is finished
      Given a feature throws in chunk 0,0
      When chunk 0,0 is generated up to full
      Then the server log should say "failed in chunk 0,0"
      And chunk 0,0 should be at full

  Rule: Players who explore drive generation

    Scenario: Chunks appear ahead of a player some ticks later
      Given a generated world
      And Bo is a survival player at 0,64,0
      When Bo is teleported to 100,64,0
      Then chunk 6,0 should be at biomes
      When 100 ticks pass
      Then chunk 6,0 should be at full

    # Another seed may put a pond there.
    @seed-1
    Scenario: Generated ground has grass, deep rock and the world tree
      Given a generated world
      And the world tree stands at 8,8
      Then the block at 8,100,8 should be "oak_wood"
      And the block at 8,-64,8 should be "bedrock"
      And at least 100 blocks from 0,63,0 to 15,63,15 should be "grass_block"

  Rule: Set-up can add to the terrain

    # Another seed may put a desert there.
    @seed-1
    Scenario: A clearing is level among the hills
      Given a generated world
      And the server runs no engine
      And the ground is level for 12 blocks around 700,700
      Then exactly 0 blocks from 694,62,694 to 706,62,706 should be "air"
      And exactly 0 blocks from 694,64,694 to 706,90,706 should be "grass_block"
      And exactly 0 blocks from 694,62,694 to 706,62,706 should be "sand"
      And at least 1 block from 694,63,694 to 706,63,706 should be "grass_block"

    Scenario: A late writer works on top of the decoration
      Given a flat world
      And a mod covers each new chunk with "moss_carpet"
      And a camp of radius 1 is generated at 8,64,8
      Then the block at 8,65,8 should be "moss_carpet"
      And the block at 7,64,8 should be "moss_carpet"

  Rule: A feature writes no further than one chunk beyond its own

    Scenario: A wide crown is cut off, and the log says so
      Given a flat world
      And a tree of radius 20 is generated at 15,64,8
      When chunks -2,-2 to 3,2 are generated
      Then at least 1 block from 31,64,0 to 31,110,15 should be "oak_leaves"
      And exactly 0 blocks from 32,64,0 to 36,110,15 should be "oak_leaves"
      And the server log should say "far chunk 2,0"
