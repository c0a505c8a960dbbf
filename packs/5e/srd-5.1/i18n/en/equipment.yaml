types.gear.fields.category.name: Category
types.gear.fields.category.values.adventuring-gear.name: Gear
types.gear.fields.category.values.ammunition.name: Ammunition
types.gear.fields.category.values.arcane-focus.name: Arcane focus
types.gear.fields.category.values.druidic-focus.name: Druidic focus
types.gear.fields.category.values.holy-symbol.name: Holy symbol
types.gear.fields.category.values.equipment-pack.name: Equipment pack
types.gear.fields.category.values.tack.name: Tack
types.gear.fields.category.values.trade-good.name: Trade good

types.mount.block: >-
  *Mount*{has_speed, select, true { · Speed {speed} ft} other {}}{has_capacity, select, true { ·
  Carries {capacity} lb} other {}}{cost, plural, =0 {} other { · {cost} gp}}

types.vehicle.block: >-
  *{category_name}*{has_speed, select, true { · {speed} mph} other {}}{has_emptyWeight, select, true
  { · {emptyWeight} lb} other {}}{cost, plural, =0 {} other { · {cost} gp}}
types.vehicle.fields.category.name: Category
types.vehicle.fields.category.values.land.name: Land vehicle
types.vehicle.fields.category.values.water.name: Vessel
types.vehicle.fields.speed.name: Miles per hour
types.vehicle.fields.emptyWeight.name: Weight when empty

actions.unpack.name: Unpack
actions.unpack.description: Replaces the pack with what is in it.
actions.add-pack-contents.name: Add a pack's contents
actions.add-pack-contents.params.pack.name: Pack
