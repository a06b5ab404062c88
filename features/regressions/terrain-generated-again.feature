@needs-placement.durable
Feature: A crash that loses new terrain, whose trees and ores then come out otherwise

  Background:
    Given a generated world
    And the physics is held still
    And the option "atelier.generateLandmark" is false
    And the view distance is 1 chunk
    And Ada is a creative operator at 0,64,0
    And the structure "demo:hut" holds:
      | at             | block  |
      | 0,0,0 to 3,2,3 | bricks |
    And the world is saved

  Scenario Outline: A placement there recovers from a kill at <operation> of "<files>"
    Given <operation> of "<files>" meets a kill
    When Ada places "demo:hut" at 414,66,414
    And the interrupted work is taken up again
    Then the interrupted work should recover
    And a fault should have struck

    Examples:
      | operation | files           |
      | write 1   | **/jobs/**      |
      | write 2   | world/region/** |
      | write 4   | world/region/** |
