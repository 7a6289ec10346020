slots:
  source_database:
    values: orders_prod | billing | crm-main | inventory_v2 | pg-eu-01 | customer ledger | staging | wiki_db | legacy payroll | shopdb | mongo-events | reporting replica
    questions: |
      Which database was the backup taken from?
      Whose data are we copying?
      Source database
      Name the database to dump.
      Database from which the snapshot is made
      Where do the records originate?
      What holds the stuff you're afraid of losing?
      Origin?
    phrases: |
      take a dump of {}
      {} needs backing up
      using the snapshot of {}
      copied out of {}
      {} is the source
    replies: |
      it comes from {}
      {}, every table in it
  restore_target:
    values: staging | qa_copy | sandbox-3 | billing | dev-local | pg-us-02 | scratch db | shopdb | warm standby | uat | crm-test | reporting replica
    questions: |
      Which database should we restore into?
      Where should the backup be loaded?
      Restore target
      Name the instance to overwrite.
      Database into which the snapshot is written
      Where is all this meant to end up?
      What's on the receiving side?
      Destination?
    phrases: |
      restored into {}
      {} can be overwritten with it
      load it onto {}
      with {} as the target
      so that it lands in {}
    replies: |
      onto {} please
      {}, nobody's using it
  backup_type:
    values: full | incremental | differential | schema only | logical | physical | data-only | block level | copy-only | transaction log | synthetic full | cold
    questions: |
      What type of backup do you need?
      Which backup method should be used?
      Backup type
      Pick the kind of dump.
      Method by which the data is captured
      Everything, or merely what changed?
      How thorough ought we to be?
      Mode?
    phrases: |
      make it {}
      in {} mode
      {} is the type we need
      as a {} backup
      using the {} method
    replies: |
      {} should be enough
      we normally do {}
  storage_location:
    values: S3 | Glacier | Azure Blob | tape | office NAS | Backblaze B2 | /mnt/archive | Wasabi | offsite vault | Google Cloud Storage | local disk | MinIO
    questions: |
      Where should the backup files be stored?
      Which storage do the archives go to?
      Storage location
      Choose a place to keep the files.
      Service or medium on which archives are held
      Where will the copies sit until somebody wants them?
      What's your safe place for a rainy day?
      Repository?
    phrases: |
      store the files on {}
      archives shipped to {}
      {} holds the files
      uploaded to {} afterwards
      with {} for storage
    replies: |
      we've got space on {}
      {}, it's cheapest
  window_start:
    maker: time
    questions: |
      When should the job start?
      What time does the backup window open?
      Window start
      Set the kick-off time.
      Time at which the job begins
      How early may we get going?
      When does traffic die down enough for us?
      Earliest launch?
    phrases: |
      kick off at {}
      not before {}
      {} is when the window opens
      starting {}
      wait until {} to run it
    replies: |
      any time after {}
      {}, once it's quiet
  window_end:
    maker: time
    questions: |
      When must the job be finished?
      What time does the backup window close?
      Window end
      Set the cut-off time.
      Time by which the job has to stop
      How late may we carry on?
      When do people want the system back?
      Deadline?
    phrases: |
      finished by {}
      {} is the cut-off
      abort if still running at {}
      the window shuts at {}
      going no later than {}
    replies: |
      {} at the very latest
      wrap up by {}
  retention:
    maker: duration
    questions: |
      How long should backups be kept?
      After how long can we delete a snapshot?
      Retention
      Set the retention period.
      Length of time for which each archive is retained
      How far into the past must you be able to rewind?
      At what age does a copy become rubbish?
      Expiry?
    phrases: |
      keep them for {}
      purge after {}
      {} retention
      hang on to each one for {}
      expiring once {} old
    replies: |
      legal says {}
      {}, then bin them
openers: |
  I need to set up a backup job
  can we get a restore done
  Hi, question about our snapshots
  our dumps need sorting out
  Please help with database recovery
messages: |
  {backup_type} backup of {source_database} to {storage_location} please
  Restore {source_database} into {restore_target}.
  refresh {restore_target} from the latest {source_database} dump
  window {window_start} - {window_end}, retain {retention}
  Back up {source_database} at {window_start} and keep it for {retention}.
  It has to be over by {window_end}, so let's fire it off at {window_start}.
  Could the archives go to {storage_location} and stay there {retention}?
  some genius dropped a table in {source_database} so grab its last snapshot and spin it up on {restore_target} so i can pick through it
  Leave {~restore_target} untouched! The restore goes into {restore_target}.
  please I am needing copy of {source_database}, type is {backup_type}
  The auditors say {~duration} is too short. Retention must be {retention}.
  move the archives off {~storage_location} and onto {storage_location}
  Is there room to run a {backup_type} dump between {window_start} and {window_end}?
  {restore_target} is empty and waiting for the data
  the ETL runs at {~time}, which is irrelevant here, just be done by {window_end}
  Good morning. As part of our recovery drill, we would like {restore_target} rebuilt from the files held on {storage_location}.
  begin {~time}... hang on, {window_start}
  Why does nobody back up {source_database}? I asked {~duration} ago.
  {backup_type} rather than {~backup_type} from now on
  db={source_database} store={storage_location} ttl={retention}
  keep the month-end ones {retention=forever}
  Overwrite {restore_target} with what's in {source_database}, any time after {window_start}.
  we put them on {storage_location=a USB drive}, don't laugh
  anything older than {retention} can go
  {~source_database} is already covered, it's {source_database} that has no snapshots
  Schedule a {backup_type} run for {window_start}.
empty: |
  are the dumps encrypted at rest
  our DBA is away for {~duration}
  I saw your status email at {~time}, thanks
  whatever you do, don't use {~storage_location}
  what does {~backup_type} even mean?
  {~source_database} was retired so ignore it
  does a snapshot lock the tables
  we pay you {~money} and I've never seen a checksum
