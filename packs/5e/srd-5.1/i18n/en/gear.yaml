gear.arrows.name: Arrows
gear.blowgun-needles.name: Blowgun needles
gear.crossbow-bolts.name: Crossbow bolts
gear.sling-bullets.name: Sling bullets
gear.amulet.name: Amulet
gear.amulet.description: A holy symbol.
gear.backpack.name: Backpack
gear.backpack.description: Holds 30 lb.
gear.bedroll.name: Bedroll
gear.blanket.name: Blanket
gear.candle.name: Candle
gear.candle.description: 'Burns for 1 hour: bright light to 5 ft, dim to 10 ft.'
gear.common-clothes.name: Common clothes
gear.crowbar.name: Crowbar
gear.crowbar.description: Advantage on Strength checks where leverage helps.
gear.grappling-hook.name: Grappling hook
gear.hammer.name: Hammer
gear.healers-kit.name: Healer's kit
gear.healers-kit.description: >-
  Ten uses. An action and one use stabilize a dying creature with no check.
gear.hempen-rope.name: Hempen rope
gear.hempen-rope.description: 50 feet. It has 2 hit points and snaps on a DC 17 Strength check.
gear.hooded-lantern.name: Hooded lantern
gear.hooded-lantern.description: >-
  Burns for 6 hours on a flask of oil: bright light to 30 ft, dim to 60 ft.
gear.mess-kit.name: Mess kit
gear.oil.name: Oil
gear.oil.description: A one-pint flask.
gear.piton.name: Piton
gear.pouch.name: Pouch
gear.pouch.description: Holds 6 lb.
gear.quiver.name: Quiver
gear.quiver.description: Holds 20 arrows.
gear.rations.name: Rations
gear.rations.description: Food for one day.
gear.tinderbox.name: Tinderbox
gear.tinderbox.description: Lights a torch in an action, and other fires in a minute.
gear.torch.name: Torch
gear.torch.description: 'Burns for 1 hour: bright light to 20 ft, dim to 40 ft.'
gear.vestments.name: Vestments
gear.waterskin.name: Waterskin
gear.waterskin.description: Holds 4 pints.
gear.whetstone.name: Whetstone
