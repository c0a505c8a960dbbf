id: features.druid.circle-spells
type: feature
grantOnly: true
choices:
  - id: land
    recommend: "'forest'"
    from:
      options:
        - id: arctic
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.hold-person } }
            - { target: spells.druid, op: grant, value: { item: spells.spike-growth } }
            - target: spells.druid
              op: grant
              value: { item: spells.sleet-storm }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.slow }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.freedom-of-movement }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.ice-storm }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.commune-with-nature }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.cone-of-cold }
              when: self.level >= 9
          grants:
            - { item: spells.hold-person }
            - { item: spells.spike-growth }
            - { item: spells.sleet-storm, when: self.level >= 5 }
            - { item: spells.slow, when: self.level >= 5 }
            - { item: spells.freedom-of-movement, when: self.level >= 7 }
            - { item: spells.ice-storm, when: self.level >= 7 }
            - { item: spells.commune-with-nature, when: self.level >= 9 }
            - { item: spells.cone-of-cold, when: self.level >= 9 }
        - id: coast
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.mirror-image } }
            - { target: spells.druid, op: grant, value: { item: spells.misty-step } }
            - target: spells.druid
              op: grant
              value: { item: spells.water-breathing }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.water-walk }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.control-water }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.freedom-of-movement }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.conjure-elemental }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.scrying }
              when: self.level >= 9
          grants:
            - { item: spells.mirror-image }
            - { item: spells.misty-step }
            - { item: spells.water-breathing, when: self.level >= 5 }
            - { item: spells.water-walk, when: self.level >= 5 }
            - { item: spells.control-water, when: self.level >= 7 }
            - { item: spells.freedom-of-movement, when: self.level >= 7 }
            - { item: spells.conjure-elemental, when: self.level >= 9 }
            - { item: spells.scrying, when: self.level >= 9 }
        - id: desert
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.blur } }
            - { target: spells.druid, op: grant, value: { item: spells.silence } }
            - target: spells.druid
              op: grant
              value: { item: spells.create-food-and-water }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.protection-from-energy }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.blight }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.hallucinatory-terrain }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.insect-plague }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.wall-of-stone }
              when: self.level >= 9
          grants:
            - { item: spells.blur }
            - { item: spells.silence }
            - { item: spells.create-food-and-water, when: self.level >= 5 }
            - { item: spells.protection-from-energy, when: self.level >= 5 }
            - { item: spells.blight, when: self.level >= 7 }
            - { item: spells.hallucinatory-terrain, when: self.level >= 7 }
            - { item: spells.insect-plague, when: self.level >= 9 }
            - { item: spells.wall-of-stone, when: self.level >= 9 }
        - id: forest
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.barkskin } }
            - { target: spells.druid, op: grant, value: { item: spells.spider-climb } }
            - target: spells.druid
              op: grant
              value: { item: spells.call-lightning }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.plant-growth }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.divination }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.freedom-of-movement }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.commune-with-nature }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.tree-stride }
              when: self.level >= 9
          grants:
            - { item: spells.barkskin }
            - { item: spells.spider-climb }
            - { item: spells.call-lightning, when: self.level >= 5 }
            - { item: spells.plant-growth, when: self.level >= 5 }
            - { item: spells.divination, when: self.level >= 7 }
            - { item: spells.freedom-of-movement, when: self.level >= 7 }
            - { item: spells.commune-with-nature, when: self.level >= 9 }
            - { item: spells.tree-stride, when: self.level >= 9 }
        - id: grassland
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.invisibility } }
            - { target: spells.druid, op: grant, value: { item: spells.pass-without-trace } }
            - target: spells.druid
              op: grant
              value: { item: spells.daylight }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.haste }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.divination }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.freedom-of-movement }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.dream }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.insect-plague }
              when: self.level >= 9
          grants:
            - { item: spells.invisibility }
            - { item: spells.pass-without-trace }
            - { item: spells.daylight, when: self.level >= 5 }
            - { item: spells.haste, when: self.level >= 5 }
            - { item: spells.divination, when: self.level >= 7 }
            - { item: spells.freedom-of-movement, when: self.level >= 7 }
            - { item: spells.dream, when: self.level >= 9 }
            - { item: spells.insect-plague, when: self.level >= 9 }
        - id: mountain
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.spider-climb } }
            - { target: spells.druid, op: grant, value: { item: spells.spike-growth } }
            - target: spells.druid
              op: grant
              value: { item: spells.lightning-bolt }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.meld-into-stone }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.stone-shape }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.stoneskin }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.passwall }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.wall-of-stone }
              when: self.level >= 9
          grants:
            - { item: spells.spider-climb }
            - { item: spells.spike-growth }
            - { item: spells.lightning-bolt, when: self.level >= 5 }
            - { item: spells.meld-into-stone, when: self.level >= 5 }
            - { item: spells.stone-shape, when: self.level >= 7 }
            - { item: spells.stoneskin, when: self.level >= 7 }
            - { item: spells.passwall, when: self.level >= 9 }
            - { item: spells.wall-of-stone, when: self.level >= 9 }
        - id: swamp
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.acid-arrow } }
            - { target: spells.druid, op: grant, value: { item: spells.darkness } }
            - target: spells.druid
              op: grant
              value: { item: spells.water-walk }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.stinking-cloud }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.freedom-of-movement }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.locate-creature }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.insect-plague }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.scrying }
              when: self.level >= 9
          grants:
            - { item: spells.acid-arrow }
            - { item: spells.darkness }
            - { item: spells.water-walk, when: self.level >= 5 }
            - { item: spells.stinking-cloud, when: self.level >= 5 }
            - { item: spells.freedom-of-movement, when: self.level >= 7 }
            - { item: spells.locate-creature, when: self.level >= 7 }
            - { item: spells.insect-plague, when: self.level >= 9 }
            - { item: spells.scrying, when: self.level >= 9 }
        - id: underdark
          effects:
            - { target: spells.druid, op: grant, value: { item: spells.spider-climb } }
            - { target: spells.druid, op: grant, value: { item: spells.web } }
            - target: spells.druid
              op: grant
              value: { item: spells.gaseous-form }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.stinking-cloud }
              when: self.level >= 5
            - target: spells.druid
              op: grant
              value: { item: spells.greater-invisibility }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.stone-shape }
              when: self.level >= 7
            - target: spells.druid
              op: grant
              value: { item: spells.cloudkill }
              when: self.level >= 9
            - target: spells.druid
              op: grant
              value: { item: spells.insect-plague }
              when: self.level >= 9
          grants:
            - { item: spells.spider-climb }
            - { item: spells.web }
            - { item: spells.gaseous-form, when: self.level >= 5 }
            - { item: spells.stinking-cloud, when: self.level >= 5 }
            - { item: spells.greater-invisibility, when: self.level >= 7 }
            - { item: spells.stone-shape, when: self.level >= 7 }
            - { item: spells.cloudkill, when: self.level >= 9 }
            - { item: spells.insect-plague, when: self.level >= 9 }
