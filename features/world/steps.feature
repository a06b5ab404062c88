Feature: Setting a scene
  Steps put exact states into a flat world, and read them back.

  Background:
    Given a flat world

  Scenario: A block keeps its state and its tags
    Given the block at -5,64,20 is 'chest[facing=west]{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
    When the server stops and restarts
    Then the block at -5,64,20 should be 'chest[facing=west]{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
    And the block at -5,64,20 should not be "chest[facing=north]"

  Scenario: A remembered world notices a change in a chunk that was generated since
    Given the blocks are remembered as "before"
    When the block at 500,63,500 is "air"
    Then the blocks should not match "before"
    When the block at 500,63,500 is "stone"
    Then the blocks should match "before"

  Scenario: A container that was never filled holds an empty list
    Given the block at 0,64,0 is "chest"
    And the block at 2,64,0 is 'chest{Items:[{Slot:0b,id:"minecraft:diamond",Count:5b}]}'
    Then the block at 0,64,0 should be "chest{Items:[]}"
    But the block at 2,64,0 should not be "chest{Items:[]}"
