from chalicelib.local.cli import main

main()
