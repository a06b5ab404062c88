@needs-protection
Feature: Spawning in a protected area
  An area stays free of mobs that nobody asked for, and open to those that somebody did.

  Background:
    Given a flat world
    And columns 4,4 to 43,43 are protected
    And columns -43,-43 to -4,-4 are protected

  @SPN-1 @needs-protection.spawns
  Rule: Mobs that the game sends by itself do not spawn inside

    @catches-no-spawn-guard @catches-chunk-generation-spawns-allowed
    Scenario Outline: A spawn for the reason "<reason>" works only outside
      When the game spawns 1 "cow" at 4,64,20 for the reason "<reason>"
      And the game spawns 1 "pig" at 3,64,20 for the reason "<reason>"
      Then there should be 0 "cow" entities
      And there should be 1 "pig" entity

      Examples:
        | reason           |
        | natural          |
        | patrol           |
        | jockey           |
        | reinforcement    |
        | structure        |
        | chunk_generation |

    Scenario Outline: The <side> border is exact
      When the game spawns 1 "cow" at <inside> for the reason "natural"
      And the game spawns 1 "pig" at <outside> for the reason "natural"
      Then there should be 0 "cow" entities
      And there should be 1 "pig" entity

      Examples:
        | side      | inside     | outside    |
        | west      | 4,64,20    | 3,64,20    |
        | east      | 43,64,20   | 44,64,20   |
        | north     | 20,64,4    | 20,64,3    |
        | south     | 20,64,43   | 20,64,44   |
        | far west  | -43,64,-20 | -44,64,-20 |
        | far south | -20,64,-4  | -20,64,-3  |

    Scenario: Another dimension is not protected
      Given the scene is the Nether
      When the game spawns 1 "piglin" at 20,64,20 for the reason "natural"
      Then there should be 1 "piglin" entity

    Scenario: Monsters fill the land around the area, and not the area
      Given the scene is the End
      And columns 0,0 to 47,47 are protected
      And the blocks from -32,63,0 to 47,63,47 are "end_stone"
      And Bo is a survival player at 8,64,-30
      When the game rule "doMobSpawning" is true
      And 90 ticks pass
      Then there should be exactly 0 "enderman" entities from 0,64,0 to 47,64,47
      And there should be at least 1 "enderman" entity

    Scenario: A patrol sets out only from outside
      When a patrol sets out from 24,24
      Then there should be 0 "pillager" entities
      When a patrol sets out from 70,24
      Then there should be 3 "pillager" entities

    @catches-jockey-spawns-allowed
    Scenario: A spider hatched inside comes without its rider
      When a "spider" hatches at 4,64,20 with a "skeleton" as its jockey
      And a "cave_spider" hatches at 3,64,20 with a "skeleton" as its jockey
      Then there should be 1 "spider" entity
      And there should be 1 ridden "cave_spider" entity
      And there should be 1 "skeleton" entity

    # One call in a hundred finds no place to spawn, so three are made outside.
    @catches-reinforcement-spawns-allowed
    Scenario: A zombie deep inside calls in vain
      Given columns 100,100 to 200,200 are protected
      When a zombie at 152,64,152 calls for reinforcements
      And a zombie at 296,64,296 calls for reinforcements
      And a zombie at 297,64,296 calls for reinforcements
      And a zombie at 298,64,296 calls for reinforcements
      Then there should be exactly 1 "zombie" entity from 100,64,100 to 200,64,200
      And there should be at least 5 "zombie" entities
      And there should be at most 7 "zombie" entities

  @SPN-2 @needs-protection.spawns
  Rule: Mobs that somebody asked for still spawn inside

    @catches-deliberate-spawns-refused
    Scenario Outline: A spawn for the reason "<reason>" works inside
      When the game spawns 1 "cow" at 20,64,20 for the reason "<reason>"
      Then there should be 1 "cow" entity

      Examples:
        | reason       |
        | spawn_egg    |
        | command      |
        | breeding     |
        | spawner      |
        | event        |
        | bucket       |
        | dispenser    |
        | conversion   |
        | mob_summoned |
        | triggered    |

    Scenario: Animals breed inside
      When two "cow" at -20,64,-20 are fed to breed
      Then there should be 1 baby "cow" entity

    # Under the sky most tries fail, so there are two spawners.
    Scenario: A dungeon's spawner works inside
      Given Ada is a creative operator at 20,64,24
      And the block at 20,65,20 is 'spawner{SpawnData:{entity:{id:"minecraft:zombie"}}}'
      And the block at 24,65,20 is 'spawner{SpawnData:{entity:{id:"minecraft:zombie"}}}'
      When 100 ticks pass
      Then there should be at least 1 "zombie" entity from 4,64,4 to 43,67,43

  @SPN-3
  Rule: Mobs that are inside, or walk in, are left alone

    Scenario: A monster that was there before the area was protected stays
      Given the game spawns 1 "skeleton" at 120,64,120 for the reason "natural"
      When columns 100,100 to 140,140 are protected
      And the server stops and restarts
      And 40 ticks pass
      Then there should be 1 "skeleton" entity

    Scenario Outline: A cow may walk in over the <side> border
      Given the game spawns 1 "cow" at <outside> for the reason "natural"
      When a "cow" at <outside> moves to <inside>
      Then there should be exactly 1 "cow" entity from <inside> to <inside>

      Examples:
        | side      | outside    | inside     |
        | west      | 2,64,20    | 6,64,20    |
        | east      | 45,64,20   | 41,64,20   |
        | north     | 20,64,2    | 20,64,6    |
        | south     | 20,64,45   | 20,64,41   |
        | far west  | -45,64,-20 | -41,64,-20 |
        | far south | -20,64,-2  | -20,64,-6  |
