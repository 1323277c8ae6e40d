\ cluecore formula 1
\ question: is there a solution?
\ encoding: linear
\ map: value v (from 1) in row r and column c (from 0) is variable (r*4 + c)*4 + v
\ map: any variable above 64 is auxiliary
\ puzzle size 4
\ puzzle +-----+-----+
\ puzzle | . 4 | . . |
\ puzzle | 2 . | . 4 |
\ puzzle +-----+-----+
\ puzzle | . . | 2 1 |
\ puzzle | . . | . . |
\ puzzle +-----+-----+
\ options: --to lp --implied-sums off --presolve none
Minimize
 nothing: 0 x1
Subject To
 c1: x1 + x2 + x3 + x4 = 1
 c2: x5 + x6 + x7 + x8 = 1
 c3: x9 + x10 + x11 + x12 = 1
 c4: x13 + x14 + x15 + x16 = 1
 c5: x17 + x18 + x19 + x20 = 1
 c6: x21 + x22 + x23 + x24 = 1
 c7: x25 + x26 + x27 + x28 = 1
 c8: x29 + x30 + x31 + x32 = 1
 c9: x33 + x34 + x35 + x36 = 1
 c10: x37 + x38 + x39 + x40 = 1
 c11: x41 + x42 + x43 + x44 = 1
 c12: x45 + x46 + x47 + x48 = 1
 c13: x49 + x50 + x51 + x52 = 1
 c14: x53 + x54 + x55 + x56 = 1
 c15: x57 + x58 + x59 + x60 = 1
 c16: x61 + x62 + x63 + x64 = 1
 c17: x1 + x5 + x9 + x13 = 1
 c18: x2 + x6 + x10 + x14 = 1
 c19: x3 + x7 + x11 + x15 = 1
 c20: x4 + x8 + x12 + x16 = 1
 c21: x17 + x21 + x25 + x29 = 1
 c22: x18 + x22 + x26 + x30 = 1
 c23: x19 + x23 + x27 + x31 = 1
 c24: x20 + x24 + x28 + x32 = 1
 c25: x33 + x37 + x41 + x45 = 1
 c26: x34 + x38 + x42 + x46 = 1
 c27: x35 + x39 + x43 + x47 = 1
 c28: x36 + x40 + x44 + x48 = 1
 c29: x49 + x53 + x57 + x61 = 1
 c30: x50 + x54 + x58 + x62 = 1
 c31: x51 + x55 + x59 + x63 = 1
 c32: x52 + x56 + x60 + x64 = 1
 c33: x1 + x17 + x33 + x49 = 1
 c34: x2 + x18 + x34 + x50 = 1
 c35: x3 + x19 + x35 + x51 = 1
 c36: x4 + x20 + x36 + x52 = 1
 c37: x5 + x21 + x37 + x53 = 1
 c38: x6 + x22 + x38 + x54 = 1
 c39: x7 + x23 + x39 + x55 = 1
 c40: x8 + x24 + x40 + x56 = 1
 c41: x9 + x25 + x41 + x57 = 1
 c42: x10 + x26 + x42 + x58 = 1
 c43: x11 + x27 + x43 + x59 = 1
 c44: x12 + x28 + x44 + x60 = 1
 c45: x13 + x29 + x45 + x61 = 1
 c46: x14 + x30 + x46 + x62 = 1
 c47: x15 + x31 + x47 + x63 = 1
 c48: x16 + x32 + x48 + x64 = 1
 c49: x1 + x5 + x17 + x21 = 1
 c50: x2 + x6 + x18 + x22 = 1
 c51: x3 + x7 + x19 + x23 = 1
 c52: x4 + x8 + x20 + x24 = 1
 c53: x9 + x13 + x25 + x29 = 1
 c54: x10 + x14 + x26 + x30 = 1
 c55: x11 + x15 + x27 + x31 = 1
 c56: x12 + x16 + x28 + x32 = 1
 c57: x33 + x37 + x49 + x53 = 1
 c58: x34 + x38 + x50 + x54 = 1
 c59: x35 + x39 + x51 + x55 = 1
 c60: x36 + x40 + x52 + x56 = 1
 c61: x41 + x45 + x57 + x61 = 1
 c62: x42 + x46 + x58 + x62 = 1
 c63: x43 + x47 + x59 + x63 = 1
 c64: x44 + x48 + x60 + x64 = 1
 c65: x8 = 1
 c66: x18 = 1
 c67: x32 = 1
 c68: x42 = 1
 c69: x45 = 1
Binary
 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10
 x11 x12 x13 x14 x15 x16 x17 x18 x19 x20
 x21 x22 x23 x24 x25 x26 x27 x28 x29 x30
 x31 x32 x33 x34 x35 x36 x37 x38 x39 x40
 x41 x42 x43 x44 x45 x46 x47 x48 x49 x50
 x51 x52 x53 x54 x55 x56 x57 x58 x59 x60
 x61 x62 x63 x64
End
