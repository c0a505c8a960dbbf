applied: { tests.truth: boons.clarity, tests.horn: boons.horn }
