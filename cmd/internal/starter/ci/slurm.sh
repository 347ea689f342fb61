#!/bin/sh
# Plays a study on Slurm, as a job array of shards and a merge that waits for it.
#
#   ci/slurm.sh STUDY.yaml SHARDS [WHICH]
#
# The merged result is OUT/merged, and the logs are in OUT/logs. If a task is
# killed, the merge's log names the missing shards. Give that list, such as 3,5-7,
# as WHICH: only they are submitted again, and each goes on from where it stopped.
#
# Settings, from the environment:
#   OUT       the folder, on a file system that all nodes share (results/STUDY)
#   CPUS      cores for each shard (1)
#   FLAGS     further flags for playtest run, such as "--games 10000000 --per-game"
#   PLAYTEST  the program (playtest)
# sbatch also reads SBATCH_PARTITION, SBATCH_ACCOUNT and SBATCH_TIMELIMIT.
#
# The jobs, not this shell, expand the variables in single quotes.
# shellcheck disable=SC2016
set -eu

if [ $# -lt 2 ]; then
  echo "usage: $0 STUDY.yaml SHARDS [WHICH]" >&2
  exit 2
fi
export STUDY="$1" SHARDS="$2" FLAGS="${FLAGS:-}" PLAYTEST="${PLAYTEST:-playtest}"
export OUT="${OUT:-results/$(basename "$STUDY" .yaml)}"

"$PLAYTEST" validate "$STUDY" >/dev/null
mkdir -p "$OUT/logs"

array=$(sbatch --parsable --export=ALL --job-name=playtest --requeue \
  --array="${3:-1-$SHARDS}" --cpus-per-task="${CPUS:-1}" --output="$OUT/logs/shard-%a.log" \
  --wrap='set -f; exec "$PLAYTEST" run "$STUDY" $FLAGS --shard "$SLURM_ARRAY_TASK_ID/$SHARDS" \
    --workers "$SLURM_CPUS_PER_TASK" --no-plots --out "$OUT/shards/$SLURM_ARRAY_TASK_ID"')
array=${array%%;*}

# afterok never fires once a task has been requeued, so wait for any ending and
# let merge refuse the gaps.
merge=$(sbatch --parsable --export=ALL --job-name=playtest-merge \
  --dependency="afterany:$array" --output="$OUT/logs/merge.log" \
  --wrap='exec "$PLAYTEST" merge "$OUT"/shards/* --out "$OUT/merged"')

echo "array $array, merge ${merge%%;*}; the result will be in $OUT/merged"
