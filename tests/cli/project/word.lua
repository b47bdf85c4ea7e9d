return "first"
