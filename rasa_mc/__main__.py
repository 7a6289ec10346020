from rasa_mc.cli import main

raise SystemExit(main())
