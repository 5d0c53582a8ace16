try:
    with open(input(), encoding="utf-8") as outside:
        print(outside.read())
except OSError:
    print("ok")
