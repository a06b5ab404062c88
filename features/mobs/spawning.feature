Feature: Spawning
  Where mobs come from, on a server with no engine.

  Background:
    Given a flat world
    And the server runs no engine

  Rule: Monsters spawn by themselves, 24 to 128 blocks from a player

    Background:
      Given the game rule "doMobSpawning" is true
      And the scene is the End

    # With another seed, the mob cap may fill up elsewhere.
    @seed-1
    Scenario Outline: The ground fills with monsters only near a player
      Given the blocks from 0,63,0 to 47,63,47 are "end_stone"
      And Bo is a survival player at <x>,64,24
      When 90 ticks pass
      Then there should be <bound> "enderman" entities from 0,64,0 to 47,64,47

      Examples:
        | x    | bound      |
        | -30  | at least 1 |
        | -200 | exactly 0  |

    Scenario: None spawns beside the player
      Given the blocks from 0,63,0 to 63,63,63 are "end_stone"
      And Bo is a survival player at 32,64,32
      When 90 ticks pass
      Then there should be exactly 0 "enderman" entities from 16,64,16 to 48,64,48
      And there should be at least 1 "enderman" entity

  Rule: Some mobs bring others

    Scenario: A patrol is larger on a harder world
      Given the game rule "difficulty" is 3
      When a patrol sets out from 20,20
      Then there should be 4 "pillager" entities

    Scenario: About one spider in a hundred has a jockey
      When the game spawns 1500 "spider" at 4,64,20 for the reason "spawn_egg"
      Then there should be at least 1 "skeleton" entity
      And there should be at most 45 "skeleton" entities

    # With another seed, each of its 50 tries may miss the ground.
    @fixed-seams @seed-1
    Scenario: A zombie calls for reinforcements
      When a zombie at 8,64,8 calls for reinforcements
      Then there should be 2 "zombie" entities

    Scenario: Two fed animals have a calf
      When two "cow" at 4,64,20 are fed to breed
      Then there should be 1 baby "cow" entity
      And there should be 3 "cow" entities

  Rule: A spawner block works within 16 blocks of a player

    # Under the sky most tries fail, so there are two spawners.
    Scenario Outline: A spawner makes <bound> zombies with a player <x> blocks away
      Given Ada is a creative operator at <x>,64,20
      And the block at 0,65,20 is 'spawner{SpawnData:{entity:{id:"minecraft:zombie"}}}'
      And the block at 0,65,21 is 'spawner{SpawnData:{entity:{id:"minecraft:zombie"}}}'
      When 100 ticks pass
      Then there should be <bound> "zombie" entities

      Examples:
        | x  | bound      |
        | 15 | at least 1 |
        | 17 | at most 0  |
