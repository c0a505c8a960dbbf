decoctions.red-poison.name: Red poison
decoctions.red-poison.description: Costs d10 HP. Toughness DR12 resists.
decoctions.ezumiels-vapor.name: Ezumiel's vapor
decoctions.ezumiels-vapor.description: Hallucinations for d4 hours. DR14 resists.
decoctions.southern-frog-stew.name: Southern frog stew
decoctions.southern-frog-stew.description: For d4 hours, acting at all takes a DR14 test.
decoctions.elixir-vitalis.name: Elixir vitalis
decoctions.elixir-vitalis.description: Heals d6 HP and cures infection.
decoctions.spider-owl-soup.name: Spider-owl soup
decoctions.spider-owl-soup.description: Night vision and wall climbing, for 30 minutes.
decoctions.fernors-philtre.name: Fernor's philtre
decoctions.fernors-philtre.description: Cures infection. Presence tests are DR −2 for d4 hours.
decoctions.hyphos-enervating-snuff.name: Hyphos' enervating snuff
decoctions.hyphos-enervating-snuff.description: >-
  For one fight, attack twice a round and defend at DR +2.
decoctions.black-poison.name: Black poison
decoctions.black-poison.description: Costs d6 HP and blinds for an hour. Toughness DR14 resists.
