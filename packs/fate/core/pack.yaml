id: fate-core
version: 0.2.1
specVersion: 0.4.1
license: CC-BY-3.0
credit: >-
  This work is based on Fate Core System and Fate Accelerated Edition (found at
  https://www.faterpg.com/), products of Evil Hat Productions, LLC, developed, authored, and edited
  by Leonard Balsera, Brian Engard, Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda
  Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under the Creative Commons
  Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).
defaultLanguage: en
