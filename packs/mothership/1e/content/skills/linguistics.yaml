id: skills.linguistics
type: skill
fields: { tier: trained }
