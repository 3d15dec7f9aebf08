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
