Feature: Entities
  Mobs, items and other entities belong to a chunk, and are saved with it.

  Background:
    Given a flat world
    And the server runs no engine

  Rule: Entities fall, walk and ride

    Scenario: An entity falls to the ground
      Given a "pig" at 4,66,22
      When 20 ticks pass
      Then there should be exactly 1 "pig" entity from 4,64,22 to 4,64,22
      And there should be 0 hurt "pig" entities

    Scenario: A long fall hurts
      When a "pig" falls from 4,70,22
      Then there should be 1 hurt "pig" entity

    Scenario: An item at rest falls when its floor goes
      Given 1 "stick" item on the ground at 4,64,22
      And 10 ticks pass
      When the blocks from 4,61,22 to 4,63,22 are "air"
      And 20 ticks pass
      Then there should be exactly 1 "item" entity from 4,61,22 to 4,61,22

    Scenario Outline: A mob steps up one block, and no higher
      Given the blocks from 3,64,20 to 3,<top>,20 are "<block>"
      When a "pig" at 0,64,20 moves to 6,64,20
      Then there should be exactly 1 "pig" entity from <x>,64,20 to <x>,64,20

      Examples:
        | block     | top | x |
        | stone     | 64  | 6 |
        | stone     | 65  | 2 |
        | oak_fence | 64  | 2 |

    # With another seed, the pig may end where it began.
    @seed-1
    Scenario: Mobs wander unless they are docile
      Given a "pig" at 8,64,8
      And a docile "cow" at 8,64,8
      When 160 ticks pass
      Then there should be exactly 0 "pig" entities from 8,64,8 to 8,64,8
      And there should be exactly 1 "cow" entity from 8,64,8 to 8,64,8

    Scenario: A passenger goes where its vehicle goes
      Given a "zombie" rides a "pig" at 14,64,20
      When a "pig" at 14,64,20 moves to 18,64,20
      Then there should be exactly 1 "zombie" entity from 18,64,20 to 18,65,20

    Scenario: An update that throws costs only that entity
      Given a "cow" at 4,64,20
      When the update of a "pig" at 4,64,20 throws an exception
      Then there should be 0 "pig" entities
      And there should be 1 "cow" entity

  Rule: Entities are saved with their chunks

    Scenario: Entities and their passengers survive a restart
      Given a "zombie" rides a "pig" at -4,64,-22
      And an "armor_stand" at 4,64,22
      When the server stops and restarts
      Then there should be 1 ridden "pig" entity
      And there should be 1 "armor_stand" entity

    Scenario: A mob that crosses into a saved chunk is saved there, once
      Given a docile "pig" at 14,64,20
      And the world is saved
      When a "pig" at 14,64,20 moves to 18,64,20
      And the server stops and restarts
      Then there should be exactly 1 "pig" entity from 18,64,20 to 18,64,20
      And there should be 1 "pig" entity

    Scenario: Items are counted in containers, on the ground and in unloaded chunks
      Given the block at 5,64,20 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
      And 2 "diamond" items on the ground at 500,64,20
      When the chunks that steps touched are let go
      And 40 ticks pass
      Then the world should hold 7 "diamond" items

  Rule: Items do not last

    Scenario: An item despawns after five minutes
      Given 1 "stick" item on the ground at 4,64,22
      When 5900 ticks pass
      Then there should be 1 "item" entity
      When 200 ticks pass
      Then there should be 0 "item" entities

    Scenario: Lava burns an item
      Given the block at 4,63,22 is "lava"
      And 1 "stick" item on the ground at 4,64,22
      When 20 ticks pass
      Then there should be 0 "item" entities

  Rule: A blast hurts and throws what it can see

    Scenario: A wall takes the push out of a blast
      Given the blocks from 2,64,18 to 2,67,22 are "obsidian"
      And a docile "iron_golem" at 4,64,20
      And a docile "ravager" at -4,64,20
      When a creeper at 0,64,20 explodes
      And 20 ticks pass
      Then there should be exactly 1 "iron_golem" entity from 4,64,20 to 4,64,20
      And there should be exactly 1 "ravager" entity from -9,64,20 to -5,64,20

    Scenario: A blast reaches twice its power
      Given a docile "cow" at 5,64,20
      And a docile "pig" at -7,64,20
      When a creeper at 0,64,20 explodes
      Then there should be 1 hurt "cow" entity
      And there should be 0 hurt "pig" entities
