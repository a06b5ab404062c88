@needs-placement
Feature: Rotating blocks that other releases lack, or call otherwise

  @ROT-2
  Rule: Every block that has a direction rotates with the structure

    Scenario Outline: <stored> rotates by <degrees> degrees
      Given the game is Minecraft 1.20.1
      And Ada is a creative operator at 90,64,90
      And the structure "demo:one" holds:
        | at    | block    |
        | 0,0,0 | <stored> |
      When Ada places "demo:one" at 100,64,100 turned <degrees> degrees
      Then the block at 100,64,100 should be "<placed>"

      Examples:
        | stored                      | degrees | placed                      |
        | decorated_pot[facing=south] | 180     | decorated_pot[facing=north] |
        | chain[axis=z]               | 270     | chain[axis=x]               |
