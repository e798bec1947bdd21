"""What lesson 04's code relies on."""

from classroom import datasets


def test_the_ringed_student_is_row_twenty():
    assert datasets.students().X[20].tolist() == [6, 6]
