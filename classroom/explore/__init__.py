"""The course's widgets, in lesson order. Every builder works with no arguments.

A builder is registered by importing it here.
"""

from classroom.explore._00_start_here import downhill, first_slider
from classroom.explore._01_straight_line import line_fit, seventh_student
from classroom.explore._02_sigmoid import odds, sigmoid_curve
from classroom.explore._02_sigmoid_neuron import neuron
from classroom.explore._03_cross_entropy import expected_loss, penalties, student_losses, surprise
from classroom.explore._04_decision_boundary import boundary
from classroom.explore._04_decision_boundary_landscape import landscape
from classroom.explore._05_softmax import softmax
from classroom.explore._06_logits import huge_scores, three_losses
from classroom.explore._07_many_classes import three_classes
from classroom.explore._07_many_classes_digits import digit_mistakes, two_digits
from classroom.explore._07_many_classes_drawing import draw_a_digit
from classroom.explore._07_many_classes_tables import confusion_matrix, matrix_shapes
from classroom.explore._08_next_word import next_token, writer
from classroom.explore._09_thresholds import expected_costs, threshold
from classroom.explore._10_calibration import calibration, class_weight
from classroom.explore._11_operating_point import capacity, next_year
from classroom.explore._12_ranking import roc
from classroom.explore._13_overfitting import overfitting
from classroom.explore._16_other_classifiers import playground

__all__ = [name for name, value in globals().items() if callable(value)]


def __dir__() -> list[str]:
    return __all__
