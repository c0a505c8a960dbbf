//! 5E characters of earlier versions of the pack, and the rules that reach other sheets and later turns.

use std::sync::Arc;

use serde_json::json;
use sheaf_engine::{Context, Evaluation};
use sheaf_test_support::{or_skip, shared};

use crate::creatures::{Creature, read};
use crate::games::{assert_clean, open};

/// Opens a file that pins a version of the pack. `values` are by local field ID, and `rest` is the rest of the file.
fn saved_with(version: &str, values: &str, rest: &str) -> Creature {
    let mut file = read(&format!("{{ specVersion: {version}, id: me, {rest} }}"));
    file["packs"] = json!([{ "id": "5e-srd-5.1", "version": version }]);
    file["values"] = read("{ '~:hp.base': 32, '~:hp.current': 32 }");
    for (field, value) in read(&format!("{{ {values} }}")).as_object().unwrap() {
        file["values"][format!("5e-srd-5.1:{field}")] = value.clone();
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.json");
    std::fs::write(&path, file.to_string()).unwrap();
    let document = open(&path);
    let sheet = document.evaluation();
    assert_eq!(sheet.sheet().errors, []);
    assert_eq!(json!(sheet.character().packs)[0]["version"], "0.4.0");
    Creature { sheet: Evaluation::new(sheet.ruleset(), sheet.character().clone(), sheet.context()).unwrap() }
}

fn commoner(id: &str) -> Creature {
    Creature::new(id, "", "")
}

fn copies(creature: &Creature) -> Vec<&str> {
    creature.sheet.character().features.iter().map(|entry| entry.item.local()).collect()
}

fn change_turn(creatures: &mut [&mut Creature], ended: &str, started: &str) {
    for creature in creatures {
        creature.act("turn-boundary", &format!("params: {{ ended: {ended}, started: {started} }}"));
    }
}

/// Puts a creature inside every aura that another has up.
fn enter_auras(creature: &mut Creature, of: &Creature) {
    for aura in json!(of.sheet.sheet())["auras"].as_array().unwrap() {
        let (source, aura, holder) = (&aura["source"], &aura["aura"], &of.sheet.character().id);
        creature.apply(&format!("{{ type: applyEffect, source: {source}, aura: {aura}, appliedBy: {holder} }}"));
    }
    let context = Context { appliers: vec![of.sheet.to_view()], ..Context::default() };
    let character = Arc::clone(creature.sheet.character());
    creature.sheet = Evaluation::new(creature.sheet.ruleset(), character, &context).unwrap();
}

#[test]
fn spent_invocations_and_racial_uses_stay_spent_until_a_long_rest() {
    let mut warlock = saved_with(
        "0.1.0",
        "",
        "features: [{ id: race, item: '~:races.tiefling', state: { darknessUsed: true } },
        { id: class, item: '~:classes.warlock', state: { level: 5, mireTheMindUsed: true, signOfIllOmenUsed: false },
          choices: { '~:features.warlock.eldritch-invocations/invocations':
            [{ option: '~:invocations.mire-the-mind' }, { option: '~:invocations.sign-of-ill-omen' }] } }]",
    );
    assert_eq!(warlock.act("cast-spell of slow", "").result, "no-slot");
    assert_eq!(warlock.act("cast-spell of darkness", "").result, "no-slot");
    let cast_each = |creature: &mut Creature| {
        ["bestow-curse", "slow", "darkness"].map(|spell| creature.act(&format!("cast-spell of {spell}"), "").result)
    };
    assert_eq!(cast_each(&mut warlock), ["cast", "no-slot", "no-slot"]);
    warlock.act("long-rest", "");
    assert_eq!(cast_each(&mut warlock), ["cast"; 3]);
    warlock.act("short-rest", "");
    assert_eq!(cast_each(&mut warlock), ["no-slot"; 3]);

    let race = "features: [{ id: race, item: '~:races.half-orc', state: { relentlessEnduranceUsed: true } }]";
    let mut orc = saved_with("0.1.0", "", race);
    assert_eq!(orc.value("life.reprieve"), false);
    orc.act("long-rest", "");
    orc.damage(32);
    orc.accept("relentless-endurance", &[]);
    assert_eq!((orc.value("hp.current"), orc.value("life.reprieve")), (json!(1), json!(false)));
}

#[test]
fn a_spent_breath_returns_with_a_rest_however_it_was_saved() {
    let race = |state: &str| {
        format!(
            "features: [{{ id: race, item: '~:races.dragonborn',
            choices: {{ draconic-ancestry: [{{ option: '~:draconic-ancestries.red', state: {{ {state} }} }}] }} }}]"
        )
    };
    let ours = saved_with("0.1.0", "", &(race("") + ", applied: [{ id: spent, source: '~:traits.breath-weapon' }]"));
    for mut dragonborn in [ours, saved_with("0.2.0", "", &race("used: true"))] {
        assert_eq!(dragonborn.find("breath-weapon"), None);
        dragonborn.act("short-rest", "");
        assert_eq!(dragonborn.act("breath-weapon", "faces: [3, 4]").totals, [7]);
        assert_eq!((dragonborn.find("breath-weapon"), dragonborn.applied().len()), (None, 0));
    }
}

#[test]
fn metamagic_tactics_and_a_dragon_ancestor_keep_their_picks() {
    let hero = saved_with(
        "0.2.0",
        "",
        "features: [{ id: a, item: '~:classes.sorcerer', state: { level: 3 }, choices: {
            '~:features.sorcerer.metamagic/options': [{ option: careful-spell }, { option: empowered-spell }],
            sorcerous-origin: [{ option: '~:subclasses.draconic-bloodline',
              choices: { '~:features.sorcerer.dragon-ancestor/dragon': [{ option: green }] } }] } },
        { id: b, item: '~:classes.ranger', state: { level: 15 }, choices: {
            ranger-archetype: [{ option: '~:subclasses.hunter', choices: { hunters-prey: [{ option: colossus-slayer }],
              defensive-tactics: [{ option: steel-will }], superior-hunters-defense: [{ option: evasion }] } }] } }]",
    );
    for field in ["sorcery.empowered", "hunter.colossusSlayer", "combat.evasion"] {
        assert_eq!(hero.value(field), true, "{field}");
    }
    assert_eq!([hero.value("draconic.damageType"), hero.value("damage.resistances")], [json!("poison"), json!([])]);
    assert!(hero.find("careful-spell").is_some() && hero.find("breath-weapon").is_none());
}

#[test]
fn a_spell_keeps_the_form_that_it_was_saved_in() {
    let ours = saved_with("0.1.0", "", "applied: [{ id: form-cold, source: '~:spells.protection-from-energy' }]");
    let mut new = commoner("me");
    new.affect("spells.protection-from-energy");
    new.act("choose-spell-form", "options: [cold]");
    for hero in [ours, new] {
        assert_eq!((hero.value("damage.resistances"), hero.find("choose-spell-form")), (json!(["damage.cold"]), None));
    }
}

#[test]
fn an_old_monster_gets_its_stat_block_and_keeps_what_it_spent() {
    let mut dragon = saved_with(
        "0.1.0",
        "challenge.rating: 17",
        "features: [{ id: monster, item: '~:monsters.adult-gold-dragon' },
        { id: a, item: '~:monsters.adult-gold-dragon.legendary-resistance', state: { usesLeft: 1 } },
        { id: b, item: '~:monsters.adult-gold-dragon.breath-weapons', state: { recharging: true } }]",
    );
    let fields = ["combat.ac", "combat.printedAc", "challenge.xp", "senses.blindsight", "legendary.actions"];
    assert_eq!(fields.map(|field| dragon.value(field)), [19, 19, 18000, 60, 3]);
    let new = Creature::monster("adult-gold-dragon");
    let [mut upgraded, mut made] = [copies(&dragon), copies(&new)];
    upgraded.sort();
    made.sort();
    assert_eq!(upgraded, made);
    assert_eq!(dragon.sheet.character().entry("a").unwrap().state["usesLeft"], 1.into());
    assert_eq!(dragon.find("monster-effect of fire-breath"), None);
    dragon.act("recharge", "faces: [5]");
    assert!(dragon.find("monster-effect of fire-breath").is_some());

    let gnome = saved_with("0.1.0", "", "features: [{ id: monster, item: '~:monsters.deep-gnome-svirfneblin' }]");
    assert_eq!([gnome.value("combat.ac"), gnome.value("senses.darkvision")], [15, 120]);
    assert!(gnome.find("cast-spell of nondetection").is_some());
}

#[test]
fn a_goblin_of_each_version_has_its_numbers_and_each_attack_once() {
    let monster = "{ id: monster, item: '~:monsters.goblin' }";
    let copied = format!(
        "features: [{monster}, {{ id: a, item: '~:traits.nimble-escape' }},
        {{ id: b, item: '~:monsters.goblin.scimitar' }}, {{ id: c, item: '~:monsters.goblin.shortbow' }}]"
    );
    let snapshot = "challenge.rating: 0.25, combat.printedAc: 15, senses.darkvision: 60, challenge.xp: 50";
    let bare = ["0.1.0", "0.2.0", "0.3.0", "0.4.0"]
        .map(|version| saved_with(version, "challenge.rating: 0.25", &format!("features: [{monster}]")));
    let whole = [saved_with("0.3.0", "challenge.rating: 0.25", &copied), saved_with("0.4.0", snapshot, &copied)];
    for goblin in bare.iter().chain(&whole) {
        assert_clean(&goblin.sheet, "the goblin");
        assert_eq!(["combat.ac", "senses.darkvision", "challenge.xp"].map(|field| goblin.value(field)), [15, 60, 50]);
        let attacks =
            goblin.sheet.actions().iter().filter(|offered| offered.listing.action.local() == "monster-attack");
        assert_eq!(attacks.count(), 2);
    }
}

#[test]
fn the_formats_fighter_has_her_numbers() {
    for path in ["characters/5e-tamsin.yaml", "../ocf-0.4/characters/5e-tamsin.yaml"] {
        let document = open(&or_skip!(shared(path)));
        assert_clean(document.evaluation(), path);
        let value = |field| document.evaluation().value(&format!("5e-srd-5.1:{field}")).unwrap().to_int().unwrap();
        assert_eq!(["abilities.str.score", "hp.max", "combat.ac", "combat.critRange"].map(value), [19, 37, 17, 19]);
    }
}

#[test]
fn a_game_master_changes_one_monster() {
    let mut bear = Creature::monster("brown-bear");
    bear.set("combat.printedAc", 14);
    bear.apply("{ type: removeItem, entry: monsters-brown-bear-bite-1 }");
    assert_eq!((bear.value("combat.ac"), bear.find("monster-attack of bite")), (json!(14), None));
    assert_eq!(bear.act("monster-multiattack", "params: { targetAc: 30 }, faces: [9]").totals.len(), 1);

    bear.apply("{ type: removeItem, entry: monster }, { type: addItem, entry: { id: a, item: '~:monsters.mage' } }");
    bear.act("monster-setup", "");
    assert_eq!(copies(&bear), ["monsters.mage", "monsters.mage.spellcasting", "monsters.mage.dagger"]);
    assert_eq!([bear.value("combat.ac"), bear.value("challenge.xp")], [12, 2300]);
}

#[test]
fn the_end_of_concentration_frees_only_that_spells_targets() {
    let mut cleric = Creature::of_class("cleric", 5, "", &[], &["hold-person", "bless", "blindness-deafness"]);
    let mut bard = Creature::of_class("bard", 5, "", &[], &["bless"]);
    let mut thug = commoner("thug");
    cleric.act_on(&mut [&mut thug], "cast-spell of blindness-deafness", "faces: [1]");
    cleric.act_on(&mut [&mut thug], "cast-spell of hold-person", "faces: [1]");
    bard.act_on(&mut [&mut thug], "cast-spell of bless", "");
    cleric.act_on(&mut [&mut thug], "cast-spell of bless", "");
    assert_eq!(thug.applied(), ["conditions.blinded", "spells.bless", "spells.bless"]);
    cleric.act_among(&mut [&mut thug], "end-concentration", "");
    assert_eq!(thug.applied(), ["conditions.blinded", "spells.bless"]);
    bard.act_among(&mut [&mut thug], "short-rest", "");
    assert_eq!(thug.applied(), ["conditions.blinded"]);

    cleric.act("cast-spell of bless", "options: [others]");
    thug.affect("spells.bless");
    cleric.act_on(&mut [&mut thug], "end-concentration", "");
    assert_eq!(thug.applied(), ["conditions.blinded"]);
}

#[test]
fn hunters_mark_adds_to_hits_on_its_quarry_alone() {
    let mut ranger = Creature::of_class("ranger", 2, "", &["mace"], &["hunters-mark"]);
    let (mut stag, mut boar) = (commoner("stag"), commoner("boar"));
    ranger.act_on(&mut [&mut stag], "cast-spell", "");
    assert_eq!(ranger.act_on(&mut [&mut stag], "weapon-attack", "faces: [15, 2, 5]").totals[1], 7);
    assert_eq!(ranger.act_on(&mut [&mut boar], "weapon-attack", "faces: [15, 2]").totals[1], 2);
    assert_eq!(stag.act_on(&mut [&mut ranger], "unarmed-strike", "faces: [15]").totals[1], 1);
    ranger.act_among(&mut [&mut stag], "move-hunters-mark", "");
    ranger.act_on(&mut [&mut boar], "move-hunters-mark", "");
    assert_eq!((stag.applied().len(), boar.value("huntersMark.markedBy")), (0, json!(["ranger"])));

    ranger.act("cast-spell", "");
    assert_eq!(ranger.act("weapon-attack", "faces: [15, 2, 5]").totals[1], 7);
    assert_eq!(ranger.act("weapon-attack", "situational: { unmarked: true }, faces: [15, 2]").totals[1], 2);
}

#[test]
fn what_lasts_for_a_round_ends_with_the_right_turn() {
    let mut cleric = Creature::of_class("cleric", 1, "", &[], &["guiding-bolt", "chill-touch", "shield"]);
    let mut thug = commoner("thug");
    cleric.act_on(&mut [&mut thug], "cast-spell of chill-touch", "faces: [15, 1]");
    cleric.act_on(&mut [&mut thug], "cast-spell of guiding-bolt", "faces: [15, 1, 1, 1, 1]");
    change_turn(&mut [&mut cleric, &mut thug], "cleric", "thug");
    thug.act("dodge", "");
    thug.affect("spells.vicious-mockery");
    cleric.act("cast-spell of shield", "");
    assert_eq!((cleric.value("combat.ac"), thug.applied().len()), (json!(15), 4));
    change_turn(&mut [&mut cleric, &mut thug], "thug", "cleric");
    assert_eq!(cleric.value("combat.ac"), 10);
    assert_eq!(thug.applied(), ["spells.guiding-bolt", "conditions.dodging"]);
    change_turn(&mut [&mut cleric, &mut thug], "cleric", "thug");
    assert!(thug.applied().is_empty());

    let mut lich = Creature::monster("lich");
    lich.set("legendary.spent", 2);
    change_turn(&mut [&mut lich], "lich", "thug");
    assert_eq!(lich.value("legendary.spent"), 2);
    change_turn(&mut [&mut lich], "thug", "lich");
    assert_eq!(lich.value("legendary.spent"), 0);
}

#[test]
fn multiattack_defense_guards_against_one_attacker_for_a_turn() {
    let class = "features: [{ id: a, item: '~:classes.ranger', state: { level: 7 }, choices: { ranger-archetype: [{
        option: '~:subclasses.hunter', choices: { defensive-tactics: [{ option: '~:hunter-tactics.multiattack-defense' }] } }] } }]";
    let mut hunter = Creature::new("hunter", "", class);
    let strike =
        |id: &str, hunter: &mut Creature| commoner(id).act_on(&mut [hunter], "unarmed-strike", "faces: [15]").totals[0];
    assert_eq!(strike("thug", &mut hunter), 17);
    hunter.accept("guard", &[]);
    assert_eq!([strike("thug", &mut hunter), strike("spy", &mut hunter)], [13, 17]);
    change_turn(&mut [&mut hunter], "thug", "spy");
    assert_eq!(strike("thug", &mut hunter), 17);
}

#[test]
fn a_paladins_auras_reach_an_ally_while_she_is_conscious() {
    let mut paladin = Creature::of_class("paladin", 10, "abilities.cha.base: 16", &[], &[]);
    let mut ally = commoner("ally");
    enter_auras(&mut ally, &paladin);
    ally.affect("conditions.frightened");
    assert_eq!([ally.value("saves.dex"), ally.value("conditions.active")], [json!(3), json!([])]);
    paladin.act_on(&mut [&mut ally], "share", "");
    assert_eq!(ally.value("saves.dex"), 3);
    paladin.set("hp.current", 0);
    assert!(json!(paladin.sheet.sheet())["auras"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn a_spells_aura_lasts_as_long_as_the_spell() {
    let mut cleric = Creature::of_class("cleric", 5, "", &[], &["spirit-guardians", "pass-without-trace"]);
    let mut thug = commoner("thug");
    cleric.act("cast-spell of spirit-guardians", "");
    enter_auras(&mut thug, &cleric);
    assert_eq!([cleric.value("combat.speed"), thug.value("combat.speed")], [30, 15]);
    cleric.act_among(&mut [&mut thug], "cast-spell of pass-without-trace", "");
    enter_auras(&mut thug, &cleric);
    assert_eq!(
        [thug.value("combat.speed"), thug.value("skills.stealth"), cleric.value("skills.stealth")],
        [30, 10, 10]
    );
}

#[test]
fn countercharm_lasts_until_the_bards_next_turn_ends() {
    let mut bard = Creature::of_class("bard", 6, "", &[], &[]);
    let mut ally = commoner("ally");
    bard.act("countercharm", "");
    enter_auras(&mut ally, &bard);
    assert_eq!(ally.act("danger-save", "params: { ability: wis, against: fear }, faces: [3, 18]").totals, [18]);
    change_turn(&mut [&mut bard], "bard", "ally");
    change_turn(&mut [&mut bard], "ally", "bard");
    assert_eq!(bard.applied().len(), 1);
    change_turn(&mut [&mut bard], "bard", "ally");
    assert!(bard.applied().is_empty());
}

#[test]
fn a_failed_save_offers_a_second_chance_while_one_is_left() {
    let save = |rest: &str| format!("params: {{ ability: wis, dc: 15 }}, {rest}");
    let mut fighter = Creature::of_class("fighter", 9, "", &[], &[]);
    assert_eq!(fighter.act("saving-throw", &save("faces: [2]")).result, "failure");
    assert_eq!(fighter.act("saving-throw", &save("options: [reroll], faces: [2, 15]")).result, "success");
    assert_eq!(fighter.find("indomitable"), None);

    let mut dragon = Creature::monster("adult-red-dragon");
    assert_eq!(dragon.act("saving-throw", &save("options: [resist], faces: [1]")).result, "success");
    let resistance = dragon.sheet.character().entry("monsters-adult-red-dragon-legendary-resistance-1").unwrap();
    assert_eq!(resistance.state["usesLeft"], 2.into());
}

#[test]
fn a_spell_has_the_numbers_of_whatever_casts_it() {
    let scroll = "features: [{ id: a, item: '~:classes.wizard' }, { id: b, item: '~:spells.burning-hands' }],
        inventory: [{ id: c, item: '~:magic-items.spell-scroll-level-3', choices: { spell: [{ option: '~:spells.fireball' }] } }]";
    let sheet = json!(Creature::new("me", "abilities.int.base: 14", scroll).sheet.sheet());
    assert_eq!([&sheet["copies"]["b"]["spellDc"], &sheet["activationValues"][0]["values"]["spellDc"]], [12, 15]);
}

#[test]
fn dawn_recharges_every_item_whether_or_not_it_is_worn() {
    let wands =
        (0..32).map(|id| format!("{{ id: w{id}, item: '~:magic-items.wand-of-web', state: {{ charges: 0 }} }}"));
    let mut hoarder = Creature::new("me", "", &format!("inventory: [{}]", wands.collect::<Vec<_>>().join(", ")));
    assert_eq!(hoarder.act("dawn", &format!("faces: {:?}", [6; 32])).totals, [7; 32]);
    assert_eq!(hoarder.value("magicItems.awaitingDawn"), 0);
}
