@needs-atelier
Feature: A bundle of 1.20.1 in a release that counts items under another key

  Background:
    Given the game is Minecraft 1.21.1
    And the bundle "demo:shed" is read from "../../fixtures/files/shed.snbt"

  Scenario: Its chest is placed with all that it holds
    Given Ada is a creative operator at 90,64,90
    When Ada places "demo:shed" at 100,64,100
    Then the block at 100,65,100 should be 'chest{Items:[{id:"minecraft:apple",count:3}]}'

  Scenario: Its chest is generated with all that it holds
    Given the bundle "demo:shed" is the landmark at 4,64,4
    When the landmark is generated
    Then the block at 4,65,4 should be 'chest{Items:[{id:"minecraft:apple",count:3}]}'
