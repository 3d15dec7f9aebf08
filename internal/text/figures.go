package text

import "strconv"

// Rating spells a rating, followed by "?" if it is provisional. An established one is
// followed by a space, so that the digits of a column line up.
func Rating(rating int, provisional bool) string {
	if provisional {
		return strconv.Itoa(rating) + "?"
	}
	return strconv.Itoa(rating) + " "
}

// Speed spells a speed, such as a 3BV/s of 1.25. It is empty for 0, which means unknown.
func Speed(speed float64) string {
	if speed == 0 {
		return ""
	}
	return strconv.FormatFloat(speed, 'f', 2, 64)
}
