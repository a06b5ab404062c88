Feature: Typing modgen's commands

  Background:
    Given a flat world
    And the server runs modgen
    And Ada is a creative operator at 2,64,2

  @MG-1 @MG-5
  Rule: A command says what it has set, and takes nothing but its own words

    Scenario Outline: Ada runs <command>
      When Ada runs "<command>"
      Then the reply should say "<reply>"

      Examples:
        | command        | reply                |
        | /pos1          | Position 1 is 2,64,2 |
        | /pos2 1, 70, 3 | Position 2 is 1,70,3 |
        | /autosave on   | Autosave is on       |

    Scenario Outline: Ada runs <command>
      When Ada runs "<command>"
      Then it should be refused with "<reason>"

      Examples:
        | command         | reason                   |
        | /pos1 ~1,70,3   | Give a position as x,y,z |
        | /pos1 1,70,3,4  | Give a position as x,y,z |
        | /autosave o n   | Usage                    |
