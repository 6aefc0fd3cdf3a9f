# A gauntlet in eight shards. Build the image from the Dockerfile, and give the volume "lab" these files:
#   cards.jsonl.gz   Scryfall's Oracle cards
#   mine.txt
#   field/
# When the job is complete: verbatim merge shard-*.json
apiVersion: batch/v1
kind: Job
metadata:
  name: gauntlet
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  backoffLimitPerIndex: 1
  template:
    spec:
      restartPolicy: Never
      securityContext:
        fsGroup: 10001
      containers:
        - name: shard
          image: verbatim # the name under which you pushed it
          workingDir: /lab
          command:
            - sh
            - -c
            - >-
              exec verbatim gauntlet mine.txt field --cards cards.jsonl.gz --games 100000 --seed 1
              --shard "$JOB_COMPLETION_INDEX/8" --json > "shard-$JOB_COMPLETION_INDEX.json"
          resources:
            limits: {cpu: "2", memory: 512Mi}
          volumeMounts:
            - {name: lab, mountPath: /lab}
      volumes:
        - name: lab
          persistentVolumeClaim: {claimName: lab} # ReadWriteMany
