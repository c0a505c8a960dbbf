factions.faction.name: Faction
contacts.contact.name: Contact
