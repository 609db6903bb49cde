licenses(["notice"])

exports_files(["LICENSE"])
