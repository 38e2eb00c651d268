"""The compiled search: from points to the best curve, its errors and its profile intervals.

Each file uses only those before it:

    records      what compiled code knows about a curve
    triangles    QR factorisation
    coordinates  the axes along which parameters move
    plateaus     the two linear parameters, solved for exactly
    objective    the misfit and its derivatives
    steps        damped Gauss-Newton steps, and covariances
    descent      Levenberg-Marquardt
    starts       start values
    walks        one profile, followed in one direction
    screening    cheap tests that an interval is bounded
    valleys      other minima
    ends         the ends found so far
    profiles     every parameter's interval
    units        standard units, and back
    tasks        what Python calls

`sketch` stands apart: it condenses many points into few, in NumPy.
"""
