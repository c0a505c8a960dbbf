id: skills.industrial-equipment
type: skill
fields: { tier: trained }
