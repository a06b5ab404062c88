Feature: Entities
  Mobs, items and other entities belong to a chunk, and are saved with it.

  Background:
    Given a flat world
    And the server runs no engine

  Scenario: An entity falls to the ground
    Given a "pig" at 4,66,22
    When 20 ticks pass
    Then there should be exactly 1 "pig" entity from 4,64,22 to 4,64,22

  Scenario: Entities survive a restart
    Given a "pig" at -4,64,-22
    And an "armor_stand" at 4,64,22
    When the server stops and restarts
    Then there should be 1 "pig" entity
    And there should be 1 "armor_stand" entity
    And there should be 0 "item" entities

  Scenario: Items are counted in containers
    Given the block at 5,64,20 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
    Then the world should hold 5 "diamond" items
