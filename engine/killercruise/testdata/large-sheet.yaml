# The sheet for large-plan.yaml.
source: custom
start_rounds: 6
max_rounds: 26
rescue_slots: 12
killer_faces: {yellow: 1, orange: 2, red: 3}
main_tasks:
  - rounds: 3
    columns: [[Schlüssel, Schlüssel], [Kompass, Bullauge], [Schraube, Koffer], [Schraube, Rettungsring]]
  - rounds: 3
    columns: [[Schraube, Schlüssel], [Glocke, Schraube], [Fernglas, Anker], [Glocke, Schlüssel]]
  - rounds: 4
    columns: [[Rettungsring, Glocke], [Schraube, Koffer], [Mütze, Kompass], [Anker, Schlüssel]]
  - rounds: 4
    columns: [[Fernglas, Kompass], [Anker, Schlüssel], [Schlüssel, Mütze], [Kompass, Koffer]]
  - rounds: 5
    columns: [[Steuerrad, Glocke, Anker], [Steuerrad, Glocke, Koffer], [Glocke, Koffer, Kompass], [Schraube, Koffer, Rettungsring]]
  - rounds: 5
    columns: [[Anker, Mütze, Schraube], [Möwe, Schlüssel, Schlüssel], [Rettungsring, Schlüssel, Möwe], [Koffer, Rettungsring, Mütze]]
assistance_tasks:
  - rounds: 1
    columns: [[star, star, star], [star, star, star], [star, star, star], [star, star, star]]
  - rounds: 1
    columns: [[passenger, passenger], [passenger, passenger], [passenger, passenger], [passenger, passenger]]
  - rounds: 2
    columns: [[star, star, passenger], [star, star, passenger], [star, star, passenger], [star, star, passenger]]
  - rounds: 2
    columns: [[star, star, passenger, passenger, passenger], [star, star, passenger, passenger, passenger], [star, star, passenger, passenger, passenger], [star, star, passenger, passenger, passenger]]
