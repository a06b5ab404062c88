@needs-protection
Feature: A sponge in the Nether, which dries at once and soaks again

  Scenario: Protected water beside it does not keep it soaking until the server crashes
    Given the scene is the Nether
    And columns 4,4 to 43,43 are protected
    And the block at 4,64,20 is "water"
    And Bo is a survival player at 1,64,20
    When Bo builds "sponge" at 3,64,20
    Then the block at 3,64,20 should be "sponge"
