# Investigators whose skills and insanities do nothing unless a test adds it.
source: custom
tokens: [seal, coin]
investigators:
  - {name: Ann, skills: [x, y, z]}
  - {name: Bob, skills: [x, y, z]}
  - {name: Cy, skills: [x, y, z]}
skills:
  - {name: x, levels: [{effects: []}, {effects: []}]}
  - {name: y, levels: [{effects: []}, {effects: []}]}
  - {name: z, levels: [{effects: []}, {effects: []}]}
  - {name: spare, levels: [{effects: []}, {effects: []}]}
insanities:
  - {name: one, steps: []}
  - {name: two, steps: []}
  - {name: three, steps: []}
