# fmt: off
from answers.typing_table import cases, table

COMMA = {"decimal_mark": ","}

test_spellings = table(
    cases("6/7", correct=[
        "=6/7", "'6/7", '"6/7"', "**0.857**", "`6/7`", "6 / 7", "6÷7", "⁶⁄₇", "+0.857", "(6/7)",
        "[1] 0.8571429", "ans =\n\n    0.8571", "np.float64(0.8571428571428571)", "array([0.857])",
        "~0.857", "about 0.857", "approx. 0.857", "0.857 (3 d.p.)", "0.857 to 3 dp", "0.857...",
        "0.857142…", "%85,7", "85.7 percent", "85.71 %", "The answer is 6/7.", "Answer: 0.857",
        "PVE: 0.857", "PVE is about 0.857", r"\(\frac 6 7\)", r"\[ \frac{6} {7} \]", r"0{,}857",
        r"\text{PVE}_1 = \frac67 \approx 85.7\,\%", r"$$0.\overline{857142}$$", "8.57*10^-1",
        "8.57 x 10^-1", r"8.57\times10^{-1}", "8,57E-01", "857e-3", "0.857;", "\u200b0.857\ufeff",
        "٠٫٨٥٧", "1 - 1/7", "6/7\n= 0.857", "r^2 = 0.857", "Var(z_1)/tr(S) = 6/7",
    ], wrong=["-6/7", "6.7", "67", "0.875", "8.57", "6*7", "85.7e-3"], unreadable=[
        "6 7", "0. 857", "6//7", "6/7/", "<0.858", "> 0.85", "0.857?", "0.857 or so",
        "0.857 ± 0.1", "6/7 ≠ 0.857", "not 0.857", "0.857 million", "0.857 rad", "0.857°", "6/7 =",
        "x != 0.857", "x =/= 0.857", "0.857, 0.143", "0.857\n0.143", "at least 0.857", "--", "?",
    ]),
    cases("12", correct=[
        "lambda_1 = 12", "λ_max=12", "x̄ = 12", r"\hat{\lambda}_{1} = 12", "|det W| = 12", "e = 12",
        "e1 = 12", "1st eigenvalue = 12", "eigenvalue 1 is 12", "So, λ = 12", "x <- 12", "x := 12",
        "λ1 = λ2 = 12", "no. of rows = 12", "twelve", "12 units", "3 x 4", "3·4", "2(6)", "(3)(4)", "√144", "sqrt 144", "Sqrt[144]",
        "∛1728", r"\sqrt[3]{1728}", "cbrt(1728)", "|-12|", "abs(-12)", "log2(4096)", "log_2 4096",
        r"\log_{10}(10^{12})", "log₂4096", "24 sin(30°)", "24cos(π/3)", "math.sqrt(144)", "4!/2",
        r"\left| -12 \right|", "e^(ln 12)", "exp(log(12))", "--12", "1.2E+01", "012", "12,0",
    ], wrong=["12%", "1.2", "21", "12²", "12e", "12π", "12!", "1/12"], unreadable=[
        "2x = 12", "x + 1 = 12", "x/2 = 12", "-x = 12", "12 squared", "12 thirds", "1 2", "12 12",
        "12i", "12 + 0j", "12k", "12!!", "12'", "x > 12", "x = 12 or x = 2", "x = 2, x = 12", "∞",
        "just under ~12", "(12,0)", "It isn't 12", "no more than 12", "12)", "(12]", "0x0C", "1_2", "0^0 + 11", "tan(π/2)",
    ]),
    cases("-3/2", correct=["minus 1.5", "- 1.5", "-1 1/2", "−1½", r"-1\frac{1}{2}", "3/(-2)", "-1,50"],
          unreadable=["-1 3/2"]),
    cases("log(2*pi)/2", correct=["0.5 log 2π", "(1/2)ln(2pi)", "ln √(2π)", "½ ln(2π)", "ln(2*PI)/2"]),
    cases("log(2)^2", correct=["ln(2)^2", "ln²2", "(ln 2)²", r"\ln^2(2)"], wrong=["ln 2^2"]),
    cases("1234567", correct=["1,234,567", "1 234 567", "1.234.567", "1'234'567", r"1\,234\,567"],
          unreadable=["1,23,4567", "12 34 567"]),
    cases("1250.5", correct=["1.250,5", "1,250.5", "1 250,5", "1250,500"]),
    cases("5.236", options=COMMA, correct=["5,236", "5.2361", "3+√5"], unreadable=["5.236"]),
    cases("0.857", options=COMMA, correct=["0.857", "0,857"]),
)

test_two_readings_are_never_chosen_between = table(
    cases("1", unreadable=[
        "1/2(2)", "2/2 ln e", "1/√2π", "√2π", "e^2π", "ln 2/3", "ln 2 π", "1,000", "0.(9)",
        "1 (1.0)", "log^-1(0)", "3/1½",
    ]),
)

test_dates = table(
    cases("2/3", unreadable=[
        "02-Mar", "Mar-02", "3 Feb", "Feb 3, 2025", "3.Şub", "2/3/2025", "2/3/25", "02.03.2025",
        "02/03", "2025-03-02T00:00:00", "3/2/2025 12:00:00 AM", "02:03:00", "#NAME?", "#N/A",
    ]),
)

test_chains = table(
    cases("5/9", correct=[
        "5/9 ≈ 0.56", "5/9 = 0.6", "5/9 = 56%", "0.556 = 5/9", "5/9 = 0.5556 ≈ 0.56", "5/9 (≈ 0.56)",
        "0.556 (55.6%)", "p = a/(a + b) = 5/9",
    ], wrong=["5/9 ≈ 0.55", "5/9 = 1", "0.56 = 5/9", "5/9 = 0.56 = 0.556", "4/7 ≈ 0.57", "5/9 = 55.6"]),
    cases("sqrt(2)", options={"exact": True}, correct=["√2 ≈ 1.414", "2/√2 = √2"],
          wrong=["√2 ≈ 1.415", "1.414 ≈ 1.41"]),
)

test_tolerances = table(
    cases("sqrt(2)", correct=["sqrt(2) + 0.001", "sqrt(2) - 1/1000"], wrong=["sqrt(2) + 0.0010000001"]),
    cases("1e15", correct=["1000000000000000.001"], wrong=["1000000000000000.002"]),
    cases("0", options={"significant": 3}, correct=["0", "0.000", "1 - 1"], wrong=["1e-9"]),
    cases("1000", options={"significant": 2}, correct=["1100", "900"], wrong=["1101"]),
    cases("sqrt(2)", options={"exact": True},
          wrong=["1.41421356237309504880168872420969807856967187537694807317667973799"]),
    cases("1 + sqrt(2)", options={"exact": True}, correct=["sqrt(3 + 2sqrt(2))", "1/(√2 - 1)"],
          wrong=["1 + sqrt(2) + 1e-70"]),
    cases("3", "integer", correct=["3 components", "three", "Three principal components", "k=3 PCs"],
          wrong=["2.9999999999999999999", "30", "-3"],
          unreadable=["3 or more", "3+", "3 hundred", "twenty-three", "3 of 5", "≥3"]),
)

test_angles = table(
    cases("53.130102", "angle", correct=[
        "53.13 degrees", "53.1º", r"53.1^{\circ}", r"53.1\degree", "53°8'", "53° 7' 48\"",
        "0.9273 radians", "atan(4/3)", "arccos(0.6)", "tan^-1(4/3)", "cos⁻¹(3/5) ≈ 53.1°",
        "atan(4/3)*180/pi", "90° - 36.87°", "90 - atan(3/4)", "pi/2 - atan(3/4)", "0.9273*180/π",
        "53.13° = 0.927 rad", "53.13° (0.927 rad)", "atan(4/3) ≈ 53°",
    ], wrong=["atan(3/4)", "-53.1", "413.1", "0.93 rad"], unreadable=["±53.1°", "53.1 grad"]),
    cases("45", "angle", correct=["(π/4) rad", "½ atan(1) + 22.5°"], unreadable=["π/4"]),
    cases("30", "angle", options={"period": 180, "exact": True},
          correct=["210", "-5π/6 rad"], wrong=["210.01"]),
)

test_expressions = table(
    cases("lambda^2 - 7*lambda + 6", "expression", options={"variables": ["lambda"]},
          correct=["λ² − 7λ + 6", r"(\lambda - 1)(\lambda - 6)", "p(λ) = Lambda**2-7lambda+6"],
          wrong=["λ² + 7λ + 6", "λ² − 7λ + 6.0001", "λ² − 7λ + 6 + 1e-200"],
          unreadable=["λ² − 7λ + 6 = 0", "x² − 7x + 6"]),
    cases("x1*x2^2", "expression", options={"variables": ["x1", "x2"]},
          correct=["x₁x₂²", "x_1 x_2^2", "x_{2}^{2} x_{1}", "x2^2x1", "X1*x2*x2"],
          wrong=["(x1 x2)^2", "|x1| x2^2", "x1 x2 |x2|"], unreadable=["x12^2", "x3"]),
    cases("3 + cos(2*theta)", "expression", options={"variables": ["theta"]},
          correct=["3 + cos 2θ", r"4\cos^2\theta + 2\sin^2\theta", "2 + 2cos(theta)^2"],
          wrong=["3 + cos(θ)", "3 + 2cos θ"]),
    cases("exp(-abs(s))/2", "expression", options={"variables": ["s"]},
          correct=["e^-|s|/2", r"\frac12 e^{-\lvert s\rvert}", "0,5 exp(-|s|)", "1/(2e^|s|)"],
          wrong=["e^(-s)/2", "e^(-|s|/2)"], unreadable=["1/2e^-|s|", "e^-2s"]),
    cases("x + 1", "expression", correct=["(x^2 - 1)/(x - 1)", "y = 1 + x", "cbrt((x+1)^3)"],
          wrong=["|x + 1|", "|x + 1001| - 1000", "exp(log(x)) + 2", "x + 1 + exp(-x^2 - 50)"]),
    cases("log(x^2)", "expression", correct=["2 ln|x|"], wrong=["2 ln x"]),
    cases("2*log(x)", "expression", review=["ln(x^2)"]),
    cases("a*b*c", "expression", correct=["abc", "c(ab)"], wrong=["ab|c|", "|ab|c", "a|bc|", "|ac|b"]),
    cases("exp(-2)/4", "expression", correct=["1/(4e²)", "e^-2/4 ≈ 0.034"], wrong=["0.033833820809"]),
)
