# The sheet for odd-plan.yaml: a short reserve, a killer who always comes, and
# tasks that pay nothing.
source: custom
start_rounds: 7
rescue_slots: 3
killer_faces: {yellow: 0, orange: 3, red: 6}
main_tasks:
  - {rounds: 1, columns: [[star], [öl], [star], [öl]]}
  - {rounds: 0, columns: [[öl], [öl], [star], [star]]}
  - {rounds: 2, columns: [[star, öl], [star], [öl], [star]]}
  - {rounds: 1, columns: [[star], [star], [star], [star]]}
  - {rounds: 2, columns: [[öl], [star], [öl], [star]]}
  - {rounds: 3, columns: [[öl, öl, star], [star], [öl], [öl]]}
assistance_tasks:
  - {rounds: 1, columns: [[star], [star], [star], [star]]}
  - {rounds: 0, columns: [[passenger], [passenger], [passenger], [passenger]]}
  - {rounds: 2, columns: [[star, passenger], [star], [passenger], [star]]}
  - {rounds: 5, columns: [[passenger, passenger], [star], [star], [passenger]]}
