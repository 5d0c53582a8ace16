blocks = [b"x" * (2**20 + extra) for extra in range(300)]
